title: 잔차 그림 읽기
data:
  rows: 100
  parameters:
    shape: {lecture: 2, students: 'pick(0, 1, 2)'}
    bend: pick(-1, 1) * between(0.45, 0.6)
  decimals: 2
  columns:
    x: uniform(1, 10)
    # A failed draw picks its shape again, so the errors are tamed until every shape passes about as often.
    _error: |
      z = np.clip(normal(0, 1), -2.2, 2.2)
      z = z / np.where(x > 5.5, sd(z[x > 5.5]), sd(z[x <= 5.5]))
      residuals([x, x ** 2], z * (0.1 * x ** 1.7 if shape == 2 else 1.5))
    y: 20 + 6 * x + (shape == 1) * bend * (x - 5.5) ** 2 + _error
  values:
    model: fit(x, y)
    curvature: abs(fit([x, x ** 2], y).t[2])
    fanning: sd(model.residuals[x > 5.5]) / sd(model.residuals[x <= 5.5])
    largest: np.abs(model.standardized_residuals).max()
  require:
    - curvature > 10 if shape == 1 else curvature < 1.2
    - fanning > 2.8 if shape == 2 else 0.85 < fanning < 1.15
    - shape == 2 or largest < 2.8
  file: false
values:
  seen: "'curve' if curvature > 10 else 'fan' if fanning > 2.8 else 'band'"
  remedies: "{'curve': 'square', 'fan': 'robust', 'band': 'keep'}"
prompt: |
  관측값 {{ n }}개로 $y$를 $x$에 회귀하고 잔차를 적합값에 대해 그렸습니다.

  {{ residual_plot(model, '적합값', '잔차') }}
parts:
  - choice: pattern
    prompt: 그림을 가장 잘 설명한 것을 고르세요.
    choices:
      band:
        text: 잔차가 0 주위에 고른 폭으로 흩어져 있습니다.
        why: 그림을 왼쪽, 가운데, 오른쪽으로 나누어 잔차의 중심과 폭이 정말 같은지 비교해 보세요.
      curve:
        text: 잔차의 중심이 곡선을 그리며 휘어 있습니다.
        why: 휘어 있다면 가운데와 양 끝에서 잔차의 부호가 서로 반대로 치우쳐야 합니다.
      fan:
        text: 적합값이 커질수록 잔차의 폭이 넓어집니다.
        why: 왼쪽 끝과 오른쪽 끝에서 잔차가 위아래로 퍼진 폭을 비교해 보세요.
      narrowing:
        text: 적합값이 커질수록 잔차의 폭이 좁아집니다.
        why: 오른쪽의 잔차가 왼쪽의 잔차보다 0에 가깝게 모여 있지 않습니다.
    solution: seen
    explanation: |
      {% if seen == 'curve' %}가운데와 양 끝에서 잔차의 부호가 반대입니다. 평균이 직선이라는 가정이 맞지 않습니다.
      {%- elif seen == 'fan' %}잔차의 중심은 0이지만 오른쪽 절반의 표준편차가 왼쪽의 {{ fanning | fixed(1) }}배입니다. 등분산 가정이 맞지 않습니다.
      {%- else %}적합값이 달라져도 잔차의 중심과 폭이 거의 같습니다. 선형성이나 등분산을 의심할 근거가 보이지 않습니다.{% endif %}
  - choice: next_step
    prompt: 그림에 문제가 보일 때에만 분석을 바꾼다고 합시다. 가장 알맞은 조치를 고르세요.
    choices:
      keep:
        text: 지금의 모형과 보통의 표준오차를 그대로 씁니다.
        why: 잔차에 뚜렷한 패턴이 있으면 모형이나 표준오차를 고쳐야 합니다.
      square:
        text: 설명변수의 제곱항을 모형에 넣어 다시 적합합니다.
        why: 제곱항은 잔차의 중심이 휘어 있을 때 필요합니다.
      robust:
        text: 모형은 그대로 두고 이분산에 강건한 표준오차로 바꿉니다.
        why: 강건한 표준오차는 잔차의 폭이 달라질 때의 대책이며, 평균의 모양은 고치지 못합니다.
      trim:
        text: 잔차가 큰 관측값 몇 개를 지우고 다시 적합합니다.
        why: 잔차가 크다는 것만으로는 관측값을 지울 이유가 되지 않습니다.
    solution: remedies[seen]
    follows: remedies.get(answers['pattern'], 'robust')
    explanation: 중심이 휘면 제곱항을 넣고, 폭이 달라지면 강건한 표준오차를 쓰며, 패턴이 없으면 모형을 그대로 둡니다.
  - function: spread_trend(fitted, resid)
    prompt: |
      적합값 `fitted`와 잔차 `resid`를 받아 폭의 변화를 판정하는 함수를 작성하세요. 적합값과 **잔차의 절댓값** 사이의 상관계수가
      0.3보다 크면 `"증가"`, −0.3보다 작으면 `"감소"`, 그 사이이면 `"일정"`을 돌려줍니다.
    solution: |
      r = corr(fitted, np.abs(resid))
      '증가' if r > 0.3 else '감소' if r < -0.3 else '일정'
    cases:
      each: [{n: 8, way: 1}, {n: 10, way: -1}, {n: 12, way: 0}, {n: 20, way: 1}, {n: 20, way: -1}, {n: 20, way: 0},
             {n: 30, way: 1}, {n: 30, way: -1}, {n: 30, way: 0}, {n: 40, way: 1}, {n: 40, way: -1}, {n: 40, way: 0},
             {n: 50, way: 1}, {n: 50, way: -1}, {n: 50, way: 0}, {n: 60, way: 1}, {n: 60, way: -1}, {n: 60, way: 0},
             {n: 61, way: 1}]
      decimals: 2
      columns:
        fitted: uniform(10, 30)
        # The case of 61 has one outlier, which sways the squares more than the absolute values.
        _outlier: 40 * (n == 61) * (np.arange(n) == np.abs(fitted - 20).argmin())
        resid: residuals(fitted, np.exp(way * (fitted - 20) / 7) * normal(0, 2) + _outlier)
      require:
        - way * corr(fitted, np.abs(resid)) > 0.35 if way else abs(corr(fitted, np.abs(resid))) < 0.25
        - n != 61 or corr(fitted, resid ** 2) < 0.25
    mistakes:
      - signed-residuals:
          title: 잔차에 절댓값을 취하지 않음
          advice: 최소제곱 잔차는 적합값과 상관이 0입니다. 폭을 보려면 잔차의 크기를 써야 합니다.
          credit: 0
          solution: "'일정'"
      - squared-residuals:
          title: 절댓값 대신 잔차의 제곱을 씀
          advice: 제곱은 큰 잔차 하나에 더 크게 흔들립니다. 문제에 적힌 대로 절댓값을 쓰세요.
          credit: 0.5
          solution: |
            r = corr(fitted, resid ** 2)
            '증가' if r > 0.3 else '감소' if r < -0.3 else '일정'
      - direction-reversed:
          title: 증가와 감소를 바꿈
          advice: 상관계수가 양수일 때 잔차의 폭이 어느 쪽으로 변하는지 확인하세요.
          credit: 0.5
          result: "{'증가': '감소', '감소': '증가', '일정': '일정'}[result]"
    model_answer: |
      def spread_trend(fitted, resid):
          r = np.corrcoef(fitted, np.abs(resid))[0, 1]
          if r > 0.3:
              return "증가"
          return "감소" if r < -0.3 else "일정"
    explanation: 잔차 자체는 적합값과 상관이 0이므로 절댓값으로 폭을 잽니다. 기준 0.3은 연습을 위해 정한 값이며 검정의 임계값이 아닙니다.
hint: 그림을 왼쪽, 가운데, 오른쪽의 세 구간으로 나누고, 구간마다 잔차의 중심과 폭을 따로 살펴보세요.
