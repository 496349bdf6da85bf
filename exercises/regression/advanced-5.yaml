title: 신뢰구간과 결합 신뢰영역
data:
  rows: 30
  parameters:
    effect: between(0.5, 1.1)
  decimals: 2
  columns:
    x1: normal(5, 1)
    x2: x1 + normal(0, 0.3)
    y: 2 + effect * (x1 + x2) + normal(0, 1.8)
  values:
    model: fit(np.c_[x1, x2], y)
  require:
    # With 27 degrees of freedom, |t| < 1.6 means p > 0.12, and F > 6 means p < 0.007.
    - np.abs(model.t[1:]).max() < 1.6 and model.f > 6
values:
  sst: rounded(model.sst, 2)
  sse: rounded(model.sse, 2)
  solved: (sst - sse) / 2 / (sse / (n - 3))
prompt: |
  상관이 높은 $x_1$, $x_2$에 $y$를 회귀했습니다. 관측값은 {{ n }}개, SST는 {{ sst }}, SSE는 {{ sse }}입니다. 그림은 두 기울기의 95% 결합 신뢰영역과 각각의 95% 신뢰구간입니다.

  {{ ellipse(model, ['β₁', 'β₂', '결합 신뢰영역', '개별 신뢰구간', '원점']) }}
parts:
  - number: joint_f
    prompt: 위의 자료에서 $\beta_1 = \beta_2 = 0$을 검정하는 $F$값을 구하세요.
    solution: model.f
    by_hand: (sst - sse) / 2 / (sse / (n - 3))
    tolerance: 0.05
    mistakes: [joint-f-without-q: 2 * model.f, f-without-df]
    explanation: |
      $F = \{({{ sst }} - {{ sse }})/2\}/({{ sse }}/{{ model.df }}) = {{ solved }}$입니다{{ solved | exactly(model.f) }}. $p$값은 {{ model.f_p_value | p_value }}입니다.
  - choice: reading
    prompt: 유의수준 0.05에서 검정할 때 그림으로 알 수 있는 것을 고르세요.
    choices:
      joint-only: 두 $t$ 검정은 유의하지 않고, 결합 $F$ 검정은 유의합니다.
      t-only: {text: '두 $t$ 검정은 유의하고, 결합 $F$ 검정은 유의하지 않습니다.', why: 신뢰구간이나 신뢰영역이 가설의 값을 포함하면 그 가설을 기각하지 못합니다.}
      none: {text: '두 $t$ 검정은 유의하지 않고, 결합 $F$ 검정도 유의하지 않습니다.', why: 결합 F 검정은 직사각형이 아니라 타원으로 판단합니다.}
      all: {text: '두 $t$ 검정은 유의하고, 결합 $F$ 검정도 유의합니다.', why: 각 신뢰구간이 0을 포함하는지 보세요.}
    answer: joint-only
    explanation: |
      원점이 직사각형 안에는 있지만 타원 밖에 있습니다. 두 $t$ 검정의 $p$값은 {{ model.p_values[1] }}, {{ model.p_values[2] }}입니다. 효과의 합은 잘 추정되지만, 그것이 어느 변수의 몫인지는 가려내지 못합니다.
  - function: confidence_intervals(X, y, level)
    prompt: |
      각 계수의 신뢰구간을 각 행이 (하한, 상한)인 `(k + 1, 2)` 배열로 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열이고, 절편이 첫 행입니다. `level`은 신뢰수준이며 0.95처럼 0과 1 사이의 값입니다.
    solution: fit(X, y).intervals(level)
    cases: inference
    shown: np.c_[x1, x2], y, 0.95
    mistakes:
      - no-intercept
      - sse-over-n
      - intercept-left-out: fit(X, y).intervals(level)[1:]
      - critical-1-96: fit(X, y).coef[:, None] + np.outer(fit(X, y).se, [-1.96, 1.96])
      - normal-for-t: fit(X, y).coef[:, None] + np.outer(fit(X, y).se, [-1, 1]) * t_critical(level, np.inf)
      - one-sided-quantile:
          title: 단측 분위수를 씀
          advice: 양쪽 꼬리에 (1 − level)/2씩 남겨야 합니다. (1 + level)/2 분위수를 쓰세요.
          credit: 0.5
          solution: fit(X, y).intervals(2 * level - 1)
    model_answer: |
      from scipy import stats

      def confidence_intervals(X, y, level):
          A = np.column_stack([np.ones(len(y)), X])
          df = A.shape[0] - A.shape[1]
          b = np.linalg.lstsq(A, y, rcond=None)[0]
          s2 = np.sum((y - A @ b) ** 2) / df
          se = np.sqrt(s2 * np.diag(np.linalg.inv(A.T @ A)))
          margin = stats.t.ppf((1 + level) / 2, df) * se
          return np.column_stack([b - margin, b + margin])
    explanation: |
      (계수) ± ($t$ 임계값) × (표준오차)입니다. 자유도는 $n - k - 1$입니다.
  - function: joint_test(X, y, columns)
    prompt: |
      리스트 `columns`에 있는 열의 기울기가 모두 0이라는 가설을 검정하여 ($F$값, $p$값)을 돌려주는 함수를 작성하세요. `X`는 절편 열이 없는 `(n, k)` 배열이고, 열 번호는 `X`의 첫 열이 0입니다. 모형에는 절편이 있습니다.
    solution: fit(X, y).joint_test(columns)
    cases: inference
    shown: np.c_[x1, x2], y, [0, 1]
    mistakes:
      - no-intercept
      - joint-f-without-q: |
          model, q = fit(X, y), len(columns)
          f = model.joint_test(columns).f * q
          return f, f_tail(f, q, model.df)
      - lower-tail: np.array(fit(X, y).joint_test(columns)) * [1, -1] + [0, 1]
    model_answer: |
      from scipy import stats

      def joint_test(X, y, columns):
          def sse(X):
              A = np.column_stack([np.ones(len(y)), X])
              b = np.linalg.lstsq(A, y, rcond=None)[0]
              return np.sum((y - A @ b) ** 2)
          q, df = len(columns), len(y) - X.shape[1] - 1
          gain = sse(np.delete(X, columns, axis=1)) - sse(X)
          f = (gain / q) / (sse(X) / df)
          return f, stats.f.sf(f, q, df)
    explanation: |
      그 열들을 뺄 때의 SSE 증가량을 검정하는 계수의 개수로 나누고, 이를 전체 모형의 오차분산 추정값으로 나눕니다.
hint: 결합 $F$는 그 변수들을 뺀 모형과 넣은 모형의 SSE를 비교합니다. 그림에서는 원점의 위치를 보세요.
