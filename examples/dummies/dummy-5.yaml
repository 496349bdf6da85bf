title: 교호작용이 있을 때의 집단 차이
data: extra-class
values:
  group: np.where(d == 1, '수강', '미수강')
prompt: |
  학생 {{ n }}명의 시험 점수 $y$를 주당 공부 시간 $x$, 보충수업 수강 여부 $d$(수강 1, 미수강 0), 둘의 곱에 회귀했습니다.

  $$\hat y = {{ b0 }} {{ b1 | signed }} x {{ b2 | signed }} d {{ b3 | signed }} dx$$

  {{ scatter(x, y, '주당 공부 시간', '시험 점수', caption='보충수업 수강 여부에 따른 회귀직선', groups=group) }}
parts:
  - number: gap-at-six
    prompt: 주당 6시간 공부할 때, 수강한 학생의 예측 점수에서 수강하지 않은 학생의 예측 점수를 뺀 값을 구하세요.
    solution: model.coef[2] + 6 * model.coef[3]
    by_hand: b2 + 6 * b3
    tolerance: 0.01
    mistakes:
      - reference-swapped
      - interaction-left-out: model.coef[2]
  - text: meaning
    prompt: $d$의 계수가 무엇을 뜻하는지, 이 값만으로 두 집단을 비교하면 안 되는 까닭은 무엇인지 두세 문장으로 설명하세요.
    points: 2
    model_answer: |
      $d$의 계수 {{ b2 }}은 공부 시간이 0일 때 두 집단의 예측 점수 차이입니다. 이 차이는 공부 시간이 1시간 늘 때마다
      {{ b3 }}점씩 커지므로 하나의 값으로 나타낼 수 없습니다. 게다가 자료에는 공부 시간이 0인 학생이 없습니다.
hint: 그림에서 두 직선의 간격이 $x$에 따라 어떻게 달라지는지 보세요.
explanation: |
  $d = 1$일 때의 식에서 $d = 0$일 때의 식을 빼면 ${{ b2 }} + {{ b3 }} x$입니다.
  $x = 6$을 넣으면 {{ (b2 + 6 * b3) | fixed(2) }}점이고, $x = 0$을 넣으면 $d$의 계수만 남습니다.
