title: 다중회귀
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
lecture:
  seed: 20260922
  stream: [confounded, causal, units, noise, signal, controls]
