title: 이분산에 강건한 표준오차
data: spending
values:
  b: rounded(model.coef[1], 4)
  plain: rounded(model.se[1], 5)
  robust: rounded(model.robust_se('HC3')[1], 5)
prompt: |
  가구 {{ n }}곳의 월 지출을 월 소득에 회귀한 결과입니다. 소득이 높을수록 잔차의 폭이 넓었습니다.

  | 설명변수 | 계수 | 보통의 표준오차 | HC3 표준오차 |
  |---|---|---|---|
  | 소득 | {{ b }} | {{ plain }} | {{ robust }} |
parts:
  - number: t_value
    prompt: 소득의 계수가 0이라는 가설을 검정하려고 합니다. 이분산이 있어도 쓸 수 있는 $t$값을 구하세요.
    solution: model.coef[1] / model.robust_se('HC3')[1]
    by_hand: b / robust
    tolerance: 0.5%
    explanation: 계수를 HC3 표준오차로 나누면 ${{ b }} / {{ robust }} = {{ (b / robust) | fixed(1) }}$입니다.
    mistakes:
      - classical-se: model.t[1]
  - choice: meaning
    prompt: 이 결과의 해석으로 옳은 것을 고르세요.
    choices:
      too-narrow: 보통의 표준오차로 만든 신뢰구간은 지나치게 좁습니다.
      too-wide:
        text: 보통의 표준오차로 구한 유의확률은 지나치게 큽니다.
        why: 표준오차를 작게 잡으면 t값의 절댓값은 커지고 유의확률은 작아집니다.
      biased:
        text: 이분산 때문에 소득의 계수가 실제보다 크게 추정됩니다.
        why: 이분산은 최소제곱 추정량에 편향을 일으키지 않습니다. 어긋나는 것은 표준오차입니다.
      cured:
        text: HC3 표준오차를 쓰면 잔차의 폭이 고르게 바뀝니다.
        why: 표준오차의 공식을 바꾸어도 계수와 잔차는 그대로입니다.
    answer: too-narrow
    explanation: |
      HC3 표준오차가 보통의 표준오차의 {{ (robust / plain) | fixed(2) }}배입니다. 이 자료에서 보통의 표준오차는 불확실성을
      과소평가합니다. 계수와 잔차는 어느 표준오차를 쓰든 같습니다.
  - function: robust_table(table)
    prompt: |
      DataFrame `table`의 `y` 열을 나머지 모든 열에 회귀하고(절편 포함), 결과를 DataFrame으로 돌려주는 함수를 작성하세요.
      행 이름은 `const`(절편)와 설명변수의 이름이고, 열은 `coef`(계수)와 `se`(HC3 표준오차)입니다.
    solution: |
      X = table.drop(columns='y')
      m = fit(X.to_numpy(), table['y'].to_numpy())
      pd.DataFrame({'coef': m.coef, 'se': m.robust_se('HC3')}, index=['const', *X.columns])
    cases:
      each: [{n: 8, k: 1}, {n: 15, k: 2}, {n: 40, k: 3}]
      decimals: 1
      columns:
        _X: uniform(1, 9, (n, k))
        _y: 4 + _X @ uniform(0.5, 2, k) + 0.6 * _X[:, 0] * normal(0, 1)
        table: pd.DataFrame(np.c_[_y, _X], columns=['y', 'income', 'members', 'assets'][:k + 1])
      require:
        - fit(_X, _y).leverage.max() < 0.8
    mistakes:
      - classical-se: |
          X = table.drop(columns='y')
          m = fit(X.to_numpy(), table['y'].to_numpy())
          pd.DataFrame({'coef': m.coef, 'se': m.se}, index=['const', *X.columns])
      - hc0:
          title: HC3 대신 HC0 표준오차를 구함
          advice: HC3는 잔차를 1 − h로 나눈 뒤 제곱합니다. h는 그 관측값의 지렛값입니다.
          credit: 0.5
          solution: |
            X = table.drop(columns='y')
            m = fit(X.to_numpy(), table['y'].to_numpy())
            pd.DataFrame({'coef': m.coef, 'se': m.robust_se('HC0')}, index=['const', *X.columns])
      - hc1:
          title: HC3 대신 HC1 표준오차를 구함
          advice: HC1은 자유도만 보정합니다. HC3는 관측값마다 지렛값으로 잔차를 보정합니다.
          credit: 0.5
          solution: |
            X = table.drop(columns='y')
            m = fit(X.to_numpy(), table['y'].to_numpy())
            pd.DataFrame({'coef': m.coef, 'se': m.robust_se('HC1')}, index=['const', *X.columns])
      - hc2:
          title: HC3 대신 HC2 표준오차를 구함
          advice: HC2는 잔차의 제곱을 1 − h로 나눕니다. HC3는 1 − h의 제곱으로 나눕니다.
          credit: 0.5
          solution: |
            X = table.drop(columns='y')
            m = fit(X.to_numpy(), table['y'].to_numpy())
            pd.DataFrame({'coef': m.coef, 'se': m.robust_se('HC2')}, index=['const', *X.columns])
      - no-square-root: |
          X = table.drop(columns='y')
          m = fit(X.to_numpy(), table['y'].to_numpy())
          pd.DataFrame({'coef': m.coef, 'se': m.robust_se('HC3') ** 2}, index=['const', *X.columns])
      - intercept-row-left-out:
          title: 절편의 행을 뺌
          advice: 절편의 계수와 표준오차도 const라는 이름의 행으로 돌려주세요.
          credit: 0.75
          result: result.drop(index='const')
      - intercept-renamed:
          title: 절편의 행 이름이 다름
          advice: 값은 맞습니다. 절편의 행 이름을 Intercept에서 const로 바꾸세요.
          credit: 0.75
          result: "result.rename(index={'const': 'Intercept'})"
      - columns-swapped:
          title: 두 열의 이름을 서로 바꿈
          advice: coef 열에 계수가, se 열에 표준오차가 들어 있는지 확인하세요.
          credit: 0.75
          result: result.set_axis(['se', 'coef'], axis=1)
    model_answer: |
      import pandas as pd

      def robust_table(table):
          X, y = table.drop(columns="y"), table["y"].to_numpy()
          A = np.column_stack([np.ones(len(y)), X])
          B = np.linalg.pinv(A)
          coef, h = B @ y, np.diag(A @ B)
          se = np.sqrt(B**2 @ ((y - A @ coef) / (1 - h)) ** 2)
          return pd.DataFrame({"coef": coef, "se": se}, index=["const", *X.columns])
    explanation: |
      상수 열을 붙인 행렬을 $A$, 대각원소가 $e_i^2 / (1 - h_i)^2$인 대각행렬을 $W$라 하면 HC3 공분산행렬은
      $(A^\top A)^{-1} A^\top W A (A^\top A)^{-1}$입니다. statsmodels에서는 `fit(cov_type="HC3")`으로 구합니다.
hint: 강건한 표준오차는 계수를 바꾸지 않습니다. statsmodels에서는 `fit`의 `cov_type`으로 표준오차의 종류를 고릅니다.
