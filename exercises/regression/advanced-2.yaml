title: 계수를 추정할 수 없는 경우
parts:
  - function: is_estimable(X)
    prompt: |
      `X`에 절편 열을 붙인 행렬의 열이 일차독립이어서 계수가 하나로 정해지면 `True`, 아니면 `False`를 돌려주는 함수를 작성하세요. `X`는 절편 열을 붙이기 전의 `(n, k)` 배열이고, 값이 모두 같은 열이 들어 있을 수도 있습니다.
    solution: is_full_rank(X)
    cases:
      each:
        - {n: 4, k: 1, form: "'plain'"}
        - {n: 3, k: 3, form: "'plain'"}
        - {n: 4, k: 6, form: "'plain'"}
        - {n: 4, k: 3, form: "'plain'"}
        - {n: 9, k: 3, form: "'plain'"}
        - {n: 9, k: 4, form: "'plain'"}
        - {n: 6, k: 2, form: "'sum'"}
        - {n: 9, k: 3, form: "'sum'"}
        - {n: 6, k: 1, form: "'all dummies'"}
        - {n: 9, k: 2, form: "'all dummies'"}
        - {n: 6, k: 1, form: "'dummies but one'"}
        - {n: 9, k: 2, form: "'dummies but one'"}
      added_in:
        2:
          - {n: 6, k: 1, form: "'constant'"}
          - {n: 9, k: 2, form: "'constant'"}
          - {n: 6, k: 2, form: "'multiple'"}
          - {n: 9, k: 1, form: "'shifted'"}
          - {n: 6, k: 2, form: "'plain'"}
          - {n: 12, k: 5, form: "'plain'"}
      columns:
        _base: integers(1, 9, (n, k))
        _dummies: np.eye(3)[np.arange(n) % 3]
        X: |
          extra = {'sum': _base.sum(axis=1), 'all dummies': _dummies, 'dummies but one': _dummies[:, 1:]}
          extra |= {'constant': np.full(n, 3), 'multiple': 2 * _base[:, 0], 'shifted': _base[:, 0] + 5}
          return np.c_[_base, extra[form]] if form in extra else _base
      require:
        - _base.std(axis=0).min() > 0
        - is_full_rank(X) == (form in ('plain', 'dummies but one') and n > k)
    mistakes:
      - no-intercept: np.linalg.matrix_rank(X) == X.shape[1]
      - counts-only:
          title: 행과 열의 개수만 비교함
          advice: 관측값이 충분해도 열들이 일차종속이면 추정할 수 없습니다. 행렬의 랭크(rank)를 확인하세요.
          credit: 0
          solution: len(X) > X.shape[1]
      - constant-as-intercept:
          title: 값이 모두 같은 열을 절편으로 여김
          advice: 그런 열이 있어도 절편 열은 따로 붙여야 합니다. sm.add_constant는 그런 열이 있으면 절편을 붙이지 않습니다.
          credit: 0.5
          solution: np.linalg.matrix_rank(X) == X.shape[1] if (np.ptp(X, axis=0) == 0).any() else is_full_rank(X)
    model_answer: |
      def is_estimable(X):
          A = np.column_stack([np.ones(len(X)), X])
          return bool(np.linalg.matrix_rank(A) == A.shape[1])
    explanation: |
      절편 열을 붙인 행렬을 $A$라 합시다. 계수의 개수가 관측값의 개수보다 많을 때, 한 열이 다른 열들의 합일 때, 모든 범주의 더미변수를 절편과 함께 넣을 때(더미변수 함정)에는 $A^\top A$의 역행렬이 없습니다.
  - choice: remedies
    prompt: 국어 점수, 수학 점수, 두 점수의 합을 모두 설명변수로 넣었더니 계수가 정해지지 않습니다. 해가 하나로 정해지게 하는 방법을 모두 고르세요.
    choices:
      drop: 세 변수 가운데 하나를 뺍니다.
      combine: 세 변수를 지표 하나로 합칩니다.
      ridge: 계수의 크기에 벌점을 주는 능형회귀를 씁니다.
      more-rows: {text: 같은 세 변수로 관측값을 더 모읍니다., why: 새 관측값에서도 합의 관계는 그대로 성립합니다.}
      standardize: {text: 세 변수를 각각 표준화합니다., why: 위치와 단위를 바꾸어도 일차종속 관계는 남습니다.}
    answer: [drop, combine, ridge]
    explanation: |
      겹치는 변수를 빼거나 합치면 일차종속 관계가 없어집니다. 능형회귀는 $A^\top A$의 대각원소에 양수를 더하여 해를 하나로 정하는 대신 편향을 감수합니다.
hint: 행렬식이 0인지를 보는 방법은 반올림 오차에 약합니다. `np.linalg.matrix_rank`를 쓰세요.
