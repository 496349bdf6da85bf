# Shared mistakes. One with `intercept`, `statistics` or `result` alters any solution by itself;
# the others take their wrong solution from the part that names them.
# Credit: 0 for a wrong idea, 0.5 for a slip within the right one, 0.75 for the right numbers in another form.

no-intercept:
  title: 절편을 빠뜨림
  advice: 모든 회귀에 절편을 넣어야 합니다. 1로 채운 열을 맨 앞에 붙이거나, 변수에서 평균을 뺀 뒤 계산하세요.
  credit: 0
  intercept: false
intercept-last:
  title: 절편이 맨 뒤에 있음
  advice: 결과에서 절편은 맨 앞에 와야 합니다. 1로 채운 열을 X의 왼쪽에 붙이세요.
  credit: 0.75
  result: np.roll(result, -1, axis=-1)
intercept-left-out:
  title: 결과에서 절편을 뺌
  advice: 절편의 값도 맨 앞에 포함해 모두 p = k + 1개를 돌려주세요.
  credit: 0.75
  result: np.asarray(result)[..., 1:]
intercept-included:
  title: 결과에 절편이 들어 있음
  advice: 기울기 k개만 돌려주세요. 맨 앞의 절편은 뺍니다.
  credit: 0.75
intercept-for-slope:
  title: 기울기 대신 절편을 돌려줌
  advice: 계수 배열의 0번은 절편입니다. 첫 설명변수의 계수는 1번입니다.
  credit: 0.5
swapped:
  title: 두 값을 서로 바꿈
  advice: 어느 모형의 값을 묻는지 문제에서 다시 확인하세요.
  credit: 0

simple-regressions:
  title: 열마다 단순회귀를 따로 함
  advice: 설명변수끼리 상관이 있으면 단순회귀의 기울기는 다중회귀 계수와 다릅니다. 모든 열을 한 모형에 함께 넣으세요.
  credit: 0
mixed-ddof:
  title: 분모가 n인 값과 n − 1인 값을 섞어 씀
  advice: 기본 설정에서 np.cov와 pandas는 n − 1로, np.var와 np.std는 n으로 나눕니다. ddof를 하나로 맞추세요.
  credit: 0.5

sse-over-n:
  title: SSE를 n으로 나눔
  advice: 오차분산은 SSE를 잔차 자유도 n − p로 나누어 추정합니다. p는 절편을 포함한 계수의 개수입니다.
  credit: 0.5
  statistics: {sigma2: model.sse / model.n}
sse-over-n-1:
  title: SSE를 n − 1로 나눔
  advice: 추정한 계수마다 자유도가 하나씩 줄어듭니다. n − p로 나누세요(p는 절편 포함).
  credit: 0.5
  statistics: {sigma2: model.sse / (model.n - 1)}
sse-over-n-2:
  title: SSE를 n − 2로 나눔
  advice: n − 2는 단순회귀에서만 맞습니다. 설명변수가 k개이면 n − k − 1로 나누세요.
  credit: 0.5
  statistics: {sigma2: model.sse / (model.n - 2)}
sse-over-n-k:
  title: SSE를 n − k로 나눔
  advice: 절편도 추정한 계수입니다. n − k − 1로 나누세요.
  credit: 0.5
  statistics: {sigma2: model.sse / (model.n - model.k)}
sse-over-n-p-1:
  title: SSE를 n − p − 1로 나눔
  advice: 1로 채운 열을 붙인 뒤의 열 수 p에는 절편이 이미 들어 있습니다. 1을 또 빼지 마세요.
  credit: 0.5
  statistics: {sigma2: model.sse / (model.n - model.p - 1)}
no-square-root:
  title: 제곱근을 취하지 않음
  advice: 지금 값은 분산입니다. 표준오차와 표준편차는 분산의 제곱근입니다.
  credit: 0.5
  statistics: {se: model.covariance.diagonal(), sigma: model.sigma2}
se-per-column:
  title: 열마다 단순회귀의 표준오차 공식을 씀
  advice: s²/Sxx는 설명변수 사이의 상관을 무시합니다. s²(XᵀX)⁻¹의 대각원소를 쓰세요.
  credit: 0

uncentred-r-squared:
  title: 총제곱합에서 평균을 빼지 않음
  advice: SST는 y에서 y의 평균을 뺀 값의 제곱합입니다.
  credit: 0
  statistics: {sst: model.y @ model.y}
sse-over-sst:
  title: R² 대신 SSE/SST를 구함
  advice: SSE/SST는 설명하지 못한 비율입니다. R²은 1에서 이 값을 뺀 것입니다.
  credit: 0.5
  statistics: {r_squared: model.sse / model.sst}
adjusted-n-k:
  title: 조정된 R²의 자유도를 n − k로 씀
  advice: 잔차 자유도는 절편까지 뺀 n − k − 1입니다.
  credit: 0.5
  statistics: {adjusted_r_squared: 1 - (1 - model.r_squared) * (model.n - 1) / (model.n - model.k)}
adjusted-n-p-1:
  title: 조정된 R²의 자유도를 n − p − 1로 씀
  advice: p에는 절편이 이미 들어 있습니다. 잔차 자유도는 n − p입니다.
  credit: 0.5
  statistics: {adjusted_r_squared: 1 - (1 - model.r_squared) * (model.n - 1) / (model.n - model.p - 1)}
adjusted-for-r-squared:
  title: R² 자리에 조정된 R²을 씀
  advice: R²은 자유도를 따지지 않은 1 − SSE/SST입니다. 조정된 R²은 그보다 작습니다.
  credit: 0.5
  statistics: {r_squared: 1 - model.sigma2 / (model.sst / (model.n - 1))}
r-squared-for-adjusted:
  title: 조정하지 않은 R²을 씀
  advice: 조정된 R²은 SSE와 SST를 각각의 자유도로 나눈 뒤에 비교합니다.
  credit: 0
r-squared-always-rises:
  title: R²이 반드시 커진다고 봄
  advice: 줄어들지 않는다는 것과 반드시 커진다는 것은 다릅니다. 새 변수의 계수가 정확히 0으로 추정되는 경우를 생각해 보세요.
  credit: 0

x-on-z:
  title: 보조회귀의 방향이 반대임
  advice: 빠뜨린 변수 z가 반응변수이고 x가 설명변수입니다. 기울기의 분모는 x의 제곱합입니다.
  credit: 0
correlation-for-slope:
  title: 기울기 대신 상관계수를 씀
  advice: 상관계수에는 두 변수의 단위가 빠져 있습니다. 회귀의 기울기를 쓰세요.
  credit: 0
sign-reversed:
  title: 부호가 반대임
  advice: 편향은 z를 뺀 모형의 계수에서 z를 넣은 모형의 계수를 뺀 값입니다.
  credit: 0.5
  result: -result
effect-from-z-alone:
  title: z의 효과를 z만 넣은 회귀에서 구함
  advice: z의 효과는 x와 z를 함께 넣은 모형에서 z의 계수입니다.
  credit: 0
control-left-out:
  title: 통제변수를 넣지 않음
  advice: 지금 값은 통제변수 없이 단순회귀를 한 결과입니다. 통제변수를 함께 넣으세요.
  credit: 0

only-y-residualised:
  title: y만 잔차로 바꿈
  advice: x에는 통제변수로 설명되는 부분이 아직 남아 있습니다. 기울기의 분모에 무엇이 들어가는지 확인하세요.
  credit: 0
both-residualised:
  title: x까지 잔차로 바꿈
  advice: 이 문제는 y만 잔차로 바꾸고 x는 원래 값을 그대로 쓰는 경우를 묻습니다.
  credit: 0
df-n-2:
  title: 자유도를 n − 2로 씀
  advice: 잔차를 만들 때 이미 다른 변수의 계수를 추정했습니다. 자유도는 전체 모형과 같은 n − p입니다.
  credit: 0.5

no-sd-y:
  title: y의 표준편차로 나누지 않음
  advice: 표준화 계수는 x와 y를 모두 표준편차 단위로 잰 기울기입니다.
  credit: 0.5
sd-ratio-inverted:
  title: 표준편차의 비를 뒤집음
  advice: 기울기의 단위는 (y의 단위)/(x의 단위)입니다. 두 단위가 모두 없어지도록 곱하고 나누세요.
  credit: 0
std-without-axis:
  title: X 전체의 표준편차 하나를 씀
  advice: 표준편차는 열마다 구해야 합니다. X.std(axis=0)을 쓰세요.
  credit: 0.5
unit-wrong-way:
  title: 단위를 반대로 적용함
  advice: 단위가 커지면 변수의 값은 작아지고, 한 단위당 변화량인 계수의 절댓값은 커집니다.
  credit: 0
t-rescaled:
  title: t값에도 단위를 적용함
  advice: 단위를 바꾸면 계수와 표준오차가 같은 배수로 바뀝니다. 둘의 비가 어떻게 되는지 보세요.
  credit: 0
standardizing-reverses:
  title: 표준화하면 순서가 뒤집힌다고 봄
  advice: 순서가 바뀌는지는 자료에 달려 있습니다. 두 표준화 계수를 직접 계산해 비교하세요.
  credit: 0

one-sided-p:
  title: 단측 p값을 구함
  advice: 양측검정이므로 한쪽 꼬리의 확률에 2를 곱하세요.
  credit: 0.5
  statistics: {p_values: 't_tail(model.t, model.df) / 2'}
normal-for-t:
  title: t 분포 대신 정규분포를 씀
  advice: 오차분산을 자료에서 추정했으므로 자유도가 n − p인 t 분포를 쓰세요.
  credit: 0.5
  statistics: {p_values: 't_tail(model.t, np.inf)'}
critical-1-96:
  title: 임계값으로 1.96을 씀
  advice: 1.96은 표준정규분포에서 신뢰수준이 95%일 때의 임계값입니다. 주어진 신뢰수준과 자유도 n − p의 t 분위수를 쓰세요.
  credit: 0.5
f-over-p:
  title: F의 분자를 p로 나눔
  advice: 전체 F는 기울기 k개만 검정합니다. 분자의 자유도에 절편은 들어가지 않습니다.
  credit: 0.5
f-without-df:
  title: F에서 자유도를 빠뜨림
  advice: 분자와 분모의 제곱합을 각각의 자유도로 나눈 뒤 비를 구하세요.
  credit: 0
  statistics: {f: (model.sst - model.sse) / model.sse}
joint-f-without-q:
  title: 검정하는 계수의 개수로 나누지 않음
  advice: SSE의 증가분을 검정하는 계수의 개수 q로 나눈 뒤 s²으로 나누세요.
  credit: 0.5
lower-tail:
  title: 반대쪽 꼬리의 확률을 구함
  advice: F 검정의 p값은 관측한 값보다 큰 쪽의 확률입니다.
  credit: 0.5
  statistics: {f_p_value: '1 - f_tail(model.f, model.k, model.df)'}
level-one-half:
  title: 유의수준을 0.5로 봄
  advice: 0.5는 50%입니다. 5%를 소수로 다시 나타낸 뒤 p값과 비교하세요.
  credit: 0

partial-semipartial-swapped:
  title: 편상관과 부분상관을 바꿈
  advice: 편상관은 x와 y 모두에서, 부분상관은 x에서만 z로 설명되는 부분을 뺍니다.
  credit: 0.5
wrong-side-residualised:
  title: 부분상관에서 반대쪽을 잔차로 바꿈
  advice: 이 문제의 부분상관은 x의 잔차와 원래의 y 사이의 상관입니다.
  credit: 0

confounder-left-out:
  title: 교란변수를 통제하지 않음
  advice: 원인과 결과에 함께 영향을 주는 변수를 통제하지 않으면 그 변수를 거친 연관이 계수에 섞입니다.
  credit: 0
mediator-in-total:
  title: 총효과를 구하면서 중간변수를 통제함
  advice: 중간변수를 통제하면 그 변수를 거쳐 가는 효과가 빠집니다.
  credit: 0
mediator-left-out:
  title: 직접효과를 구하면서 중간변수를 통제하지 않음
  advice: 중간변수를 통제하지 않으면 그 변수를 거쳐 가는 효과까지 계수에 들어갑니다.
  credit: 0
collider-in:
  title: 충돌부를 통제함
  advice: 여러 원인의 공통 결과를 통제하면 그 원인들 사이에 없던 연관이 생깁니다. 화살표가 모이는 변수를 확인하세요.
  credit: 0
variance-ratio:
  title: 표준편차의 비 대신 분산의 비를 구함
  advice: 분산의 비에 제곱근을 취해야 표준편차의 비가 됩니다.
  credit: 0.5
  result: result ** 2
ratio-inverted:
  title: 비의 분자와 분모를 바꿈
  advice: 통제변수를 넣은 쪽이 분자이고, 넣지 않은 쪽이 분모입니다.
  credit: 0.5
  result: 1 / result
