title: 다음에 배울 도구
prompt: |
  각 상황에 가장 알맞은 도구를 고르세요.
parts:
  - choice: groups
    prompt: 교육의 효과가 지역마다 다른지 알고 싶습니다.
    choices:
      dummies: 더미변수와 교호작용
      collinearity: {text: 다중공선성 진단, why: 다중공선성 진단은 설명변수끼리 얼마나 겹치는지를 봅니다.}
      criteria: {text: 정보기준(AIC·BIC), why: 정보기준은 크기가 다른 모형의 예측력을 비교합니다.}
      design: {text: 인과 추론 설계, why: 인과 추론 설계는 교란을 피하려고 자료를 얻는 방법을 바꾸는 것입니다.}
    answer: dummies
    explanation: |
      집단마다 다른 기울기는 더미변수와 교호작용으로 나타냅니다.
  - choice: unstable
    prompt: 전체 $F$는 유의한데 계수의 표준오차가 모두 커서, 그 까닭을 확인하고 싶습니다.
    choices:
      dummies: {text: 더미변수와 교호작용, why: 더미변수와 교호작용은 집단마다 절편이나 기울기가 다를 때 씁니다.}
      collinearity: 다중공선성 진단
      criteria: {text: 정보기준(AIC·BIC), why: 정보기준은 크기가 다른 모형의 예측력을 비교합니다.}
      design: {text: 인과 추론 설계, why: 인과 추론 설계는 교란을 피하려고 자료를 얻는 방법을 바꾸는 것입니다.}
    answer: collinearity
    explanation: |
      설명변수끼리 겹쳐 표준오차가 커졌는지는 분산팽창인자 같은 다중공선성 진단으로 확인합니다.
  - choice: prediction
    prompt: 변수의 개수가 다른 여러 예측 모형 가운데 하나를 고르고 싶습니다.
    choices:
      dummies: {text: 더미변수와 교호작용, why: 더미변수와 교호작용은 집단마다 절편이나 기울기가 다를 때 씁니다.}
      collinearity: {text: 다중공선성 진단, why: 다중공선성 진단은 설명변수끼리 얼마나 겹치는지를 봅니다.}
      criteria: 정보기준(AIC·BIC)
      design: {text: 인과 추론 설계, why: 인과 추론 설계는 교란을 피하려고 자료를 얻는 방법을 바꾸는 것입니다.}
    answer: criteria
    explanation: |
      크기가 다른 예측 모형은 복잡도에 벌점을 주는 정보기준으로 비교합니다.
  - choice: hidden
    prompt: 측정하지 못한 교란변수가 있을 것 같은데 정책의 효과를 알고 싶습니다.
    choices:
      dummies: {text: 더미변수와 교호작용, why: 더미변수와 교호작용은 집단마다 절편이나 기울기가 다를 때 씁니다.}
      collinearity: {text: 다중공선성 진단, why: 다중공선성 진단은 설명변수끼리 얼마나 겹치는지를 봅니다.}
      criteria: {text: 정보기준(AIC·BIC), why: 정보기준은 크기가 다른 모형의 예측력을 비교합니다.}
      design: 인과 추론 설계
    answer: design
    explanation: |
      측정하지 못한 교란은 변수를 고르는 것으로는 풀 수 없고 무작위 실험, 도구변수, 이중차분 같은 설계가 필요합니다.
hint: 문제가 모형의 형태, 설명변수끼리의 관계, 모형 사이의 비교, 자료가 생긴 과정 가운데 어디에 있는지 나누어 보세요.
