headings:
  dummy: 더미변수
sets:
  dummy-basics: [dummy-1, dummy-2, dummy-3]
  dummy-interactions: [dummy-4, dummy-5, dummy-6]
