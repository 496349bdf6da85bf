title: 두 단계로 구한 기울기
data: confounded
own_data: true
values:
  sxx: rounded(cross(x, x), 2)
  szz: rounded(cross(z, z), 2)
  sxz: rounded(cross(x, z), 2)
  sxy: rounded(cross(x, y), 2)
  szy: rounded(cross(z, y), 2)
  y_only: slope(x, ry)
  g: rounded(szy / szz, 6)
  solved: (sxy - g * sxz) / sxx
prompt: |
  관측값 {{ n }}개에서 편차곱의 합 $S_{ab} = \sum (a_i - \bar a)(b_i - \bar b)$를 구했습니다.

  | $S_{xx}$ | $S_{zz}$ | $S_{xz}$ | $S_{xy}$ | $S_{zy}$ |
  |---|---|---|---|---|
  | {{ sxx }} | {{ szz }} | {{ sxz }} | {{ sxy }} | {{ szy }} |
parts:
  - number: slope
    prompt: $y$를 $z$에 회귀하여 잔차를 얻고, 이 잔차를 원래의 $x$에 회귀했습니다. 그 기울기를 구하세요.
    solution: y_only
    by_hand: (sxy - szy / szz * sxz) / sxx
    tolerance: 0.002
    mistakes:
      - both-residualised: long.slopes[0]
      - control-left-out: short.slopes[0]
hint: $y$를 $z$에 회귀한 기울기를 $g$라 하면, $\sum e_i (x_i - \bar x)$는 $S_{xy} - g\,S_{xz}$입니다.
explanation: |
  $y$를 $z$에 회귀한 기울기는 $g = S_{zy}/S_{zz} = {{ g }}$입니다. 따라서 구하는 기울기는 {{ solved }}입니다{{ solved | exactly(y_only) }}.

  $$\frac{S_{xy} - g\,S_{xz}}{S_{xx}} = {{ solved }}$$

  이 값은 다중회귀 계수 {{ long.slopes[0] }}과 다릅니다. $x$에서 $z$의 몫을 빼지 않아 계수에 $1 - r_{xz}^2$이 곱해졌기 때문입니다.
