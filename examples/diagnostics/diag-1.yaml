title: 분산팽창인수
data:
  rows: 50
  parameters:
    overlap: between(0.25, 0.7)
  decimals: 1
  columns:
    area: normal(85, 20)
    age: uniform(1, 30)
    rooms: np.round(area / 28 + normal(0, overlap))
  values:
    auxiliary: fit([rooms, age], area)
  require:
    - 0.55 < auxiliary.r_squared < 0.9
  file: false
values:
  r2: rounded(auxiliary.r_squared, 4)
  factor: 1 / (1 - r2)
prompt: |
  아파트 {{ n }}채의 가격을 면적, 방의 수, 건축 연수에 회귀하려고 합니다. 다중공선성을 살피려고 면적을 나머지 두 설명변수에
  회귀했습니다. 이 보조회귀의 결정계수는 $R^2 = {{ r2 }}$입니다.
parts:
  - number: vif
    prompt: 면적의 분산팽창인수(VIF)를 구하세요.
    solution: 1 / (1 - auxiliary.r_squared)
    by_hand: 1 / (1 - r2)
    tolerance: 0.01
    explanation: $\mathrm{VIF} = 1/(1 - R^2) = 1/(1 - {{ r2 }}) = {{ factor | fixed(3) }}$입니다.
    mistakes:
      - tolerance-for-vif
      - squared-again:
          title: 결정계수를 다시 제곱함
          advice: 문제에 주어진 값은 상관계수가 아니라 이미 제곱한 값인 R²입니다.
          credit: 0.5
          solution: 1 / (1 - auxiliary.r_squared ** 2)
  - number: se_ratio
    prompt: |
      오차분산과 면적의 편차제곱합은 그대로이고 면적이 다른 설명변수와 상관이 없는 경우에 비해, 면적 계수의 표준오차는 몇 배입니까?
    solution: np.sqrt(1 / (1 - auxiliary.r_squared))
    by_hand: np.sqrt(1 / (1 - r2))
    follows: np.sqrt(answers['vif']) if answers['vif'] > 0 else None
    tolerance: 0.01
    explanation: VIF는 분산이 커지는 배수이므로 표준오차는 $\sqrt{ {{ factor | fixed(3) }} } = {{ (factor ** 0.5) | fixed(3) }}$배입니다.
    mistakes:
      - variance-ratio
  - function: vif_by_column(table)
    prompt: |
      설명변수만 담은 DataFrame `table`을 받아 각 열의 VIF를 돌려주는 함수를 작성하세요. 결과는 열 이름을 레이블로 하는
      Series나 딕셔너리입니다. `table`에는 상수 열이 없으며, 보조회귀에는 절편을 넣습니다.
    solution: pd.Series(fit(table.to_numpy(), np.arange(len(table))).vif, index=table.columns)
    cases:
      each: [{n: 8, k: 3}, {n: 15, k: 2}, {n: 30, k: 4}, {n: 50, k: 3}]
      columns:
        _common: normal(0, 1)
        table: |
          values = 10 + 2 * _common[:, None] + normal(0, 1.5, (n, k))
          pd.DataFrame(values.round(1), columns=shuffled(['area', 'rooms', 'age', 'floor'])[:k])
      require:
        - 1.2 < fit(table.to_numpy(), np.arange(n)).vif.max() < 30
    mistakes:
      - tolerance-for-vif
      - uncentred-vif:
          title: 보조회귀에 절편을 넣지 않음
          advice: 보조회귀에도 절편이 필요합니다. 나머지 열에 상수 열을 붙인 뒤 회귀하세요.
          credit: 0
          solution: |
            gram = table.to_numpy().T @ table.to_numpy()
            pd.Series(np.diag(gram) * np.diag(np.linalg.inv(gram)), index=table.columns)
      - r-squared-for-vif:
          title: 보조회귀의 결정계수를 그대로 돌려줌
          advice: 보조회귀는 맞습니다. 그 결정계수를 VIF로 바꾸는 단계가 남았습니다.
          credit: 0.5
          result: 1 - 1 / result
      # For a constant column, statsmodels gives 1 or its uncentred VIF, depending on the version.
      - constant-included: |
          pd.Series([1, *np.diag(np.linalg.inv(table.corr()))], index=['const', *table.columns])
      - constant-included: |
          A = np.c_[np.ones(len(table)), table]
          first = len(table) * np.linalg.inv(A.T @ A)[0, 0]
          pd.Series([first, *np.diag(np.linalg.inv(table.corr()))], index=['const', *table.columns])
    model_answer: |
      def vif_by_column(table):
          inverse = np.linalg.inv(table.corr())
          return dict(zip(table.columns, np.diag(inverse)))
    explanation: 열마다 보조회귀를 하여 $1/(1 - R_j^2)$을 구합니다. 이 값은 상관행렬의 역행렬의 대각원소와 같습니다.
hint: 다른 설명변수로 설명되지 않고 남는 비율이 작을수록 계수의 분산은 커집니다. 표준오차는 분산의 제곱근입니다.
