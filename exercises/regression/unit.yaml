title: 다중회귀
preface: |
  ‘$y$를 $x$에 회귀한다’는 $y$를 반응변수, $x$를 설명변수로 두고 최소제곱법으로 적합한다는 뜻입니다. 모든 회귀에는 절편이 있습니다.
  수는 따로 말이 없으면 소수 넷째 자리까지 쓰세요.
headings:
  basics: 기초
  check: 바로 확인
  worked: 문제
  problem: 문제
  advanced: 심화
  case: 사례
sets:
  basics: [basics-*]
  checks: [check-*]
  worked: [worked-*]
  problems: [problem-*]
  advanced: [advanced-*]
  cases: [case-*]
topics:
  누락변수 편향: [worked-1, check-1-*, problem-0*]
  통제의 뜻: [worked-2, check-2-*, problem-10, problem-11, problem-12]
  계수의 크기와 검정: [worked-3, check-3-*, problem-13, problem-14]
  R²과 과적합: [worked-4, check-4-*, problem-15, problem-16]
  통제변수 고르기: [worked-5, check-5-*, problem-17, problem-18]
order: [basics-*, worked-1, check-1-*, worked-2, check-2-*, worked-3, check-3-*, worked-4, check-4-*, worked-5, check-5-*]
added_in:
  2: [check-1-4, check-3-4, check-4-4, check-5-4]
lecture:
  seed: 20260922
  stream: [confounded, causal, units, noise, signal, controls]
