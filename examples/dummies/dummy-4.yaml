title: 두 회귀직선이 만나는 곳
prompt: |
  더미변수 $d$와 교호작용 항 $dx$를 넣어 다음 회귀식을 얻었습니다. $b_3$은 0이 아닙니다.

  $$\hat y = b_0 + b_1 x + b_2 d + b_3 dx$$
parts:
  - formula: crossing
    prompt: 두 집단의 회귀직선이 만나는 점의 $x$좌표를 식으로 나타내세요.
    symbols:
      b0: 절편
      b1: $x$의 계수
      b2: $d$의 계수
      b3: $dx$의 계수
    solution: -b2 / b3
    mistakes:
      - sign-lost:
          title: 부호가 반대임
          advice: 두 직선의 식을 같다고 놓은 뒤, 이항할 때 부호를 확인하세요.
          solution: b2 / b3
hint: $d = 1$일 때의 식에서 $d = 0$일 때의 식을 빼 보세요.
explanation: |
  $d = 0$인 집단의 직선은 $b_0 + b_1 x$이고, $d = 1$인 집단의 직선은 $(b_0 + b_2) + (b_1 + b_3)x$입니다.
  두 직선의 높이 차이 $b_2 + b_3 x$가 0이 되는 곳은 $x = -b_2 / b_3$입니다.
