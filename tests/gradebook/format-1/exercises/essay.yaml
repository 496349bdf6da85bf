title: 계수 해석하기
data: spending
prompt: |
  교육비를 자녀의 나이와 부모의 소득에 회귀했더니 소득의 계수가 {{ two.slopes[1] }}입니다.
parts:
  - text: meaning
    prompt: 이 계수의 뜻을 한두 문장으로 쓰세요.
    points: 2
    model_answer: 자녀의 나이가 같을 때, 소득이 1 높은 가구는 교육비가 평균적으로 {{ two.slopes[1] }}만큼 많습니다.
hint: 무엇을 고정하고 비교하는지 밝히세요.
explanation: |
  다중회귀 계수는 나머지 설명변수가 같을 때의 평균적인 차이입니다.
