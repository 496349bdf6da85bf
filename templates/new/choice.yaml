title: 잔차의 성질
parts:
  - choice: always
    prompt: 절편이 있는 최소제곱 회귀에서 항상 성립하는 것을 고르세요.
    choices:
      sum-zero: 잔차의 합은 0입니다.
      half-positive:
        text: 잔차의 절반은 양수입니다.
        why: 평균이 0이어도 중앙값은 0이 아닐 수 있습니다.
      normal:
        text: 잔차는 정규분포를 따릅니다.
        why: 정규분포는 오차에 대한 가정이며 계산에서 저절로 나오지 않습니다.
    answer: sum-zero
hint: 절편에 대한 정규방정식을 적어 보세요.
explanation: |
  잔차는 1로 채운 열과 직교하므로 $\sum e_i = 0$입니다.
