title: 회귀 진단
headings:
  diag: 진단
