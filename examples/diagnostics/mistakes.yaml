# Credit: 0 for a wrong idea, 0.5 for a slip within the right one, 0.75 for the right numbers in another form.

tolerance-for-vif:
  title: VIF 대신 공차한계를 구함
  advice: 1 − R²은 공차한계입니다. VIF는 공선성이 심할수록 커지는 값입니다.
  credit: 0.5
  result: 1 / result
constant-included:
  title: 상수 열의 VIF까지 돌려줌
  advice: 상수 열은 보조회귀에만 쓰고 결과에서는 빼세요.
  credit: 0.75
cook-without-p:
  title: 계수의 개수로 나누지 않음
  advice: 쿡의 거리의 분모에는 절편을 포함한 계수의 개수 p가 들어갑니다.
  credit: 0.5
cook-over-k:
  title: 계수의 개수에서 절편을 뺌
  advice: 쿡의 거리에서 p는 절편까지 센 계수의 개수입니다.
  credit: 0.5
intervals-confused:
  title: 신뢰구간과 예측구간을 혼동함
  advice: 평균을 추정하는지, 새 관측값 하나를 예측하는지 확인하세요. 새 관측값에는 그 자신의 오차가 더해집니다.
  credit: 0
full-width:
  title: 구간 전체의 길이를 구함
  advice: 오차한계는 구간의 중심에서 한쪽 끝까지의 거리입니다.
  credit: 0.75
  result: 2 * result
classical-se:
  title: 등분산을 가정한 표준오차를 씀
  advice: 모든 관측값에 같은 오차분산을 쓰는 공식은 이분산에서 맞지 않습니다. 관측값마다 잔차의 제곱을 쓰는 표준오차가 필요합니다.
  credit: 0
dropped-too-many:
  title: 모형에 없는 변수의 결측 때문에 행을 버림
  advice: 모형에 쓰는 열에 결측이 있는 행만 빼세요. dropna()는 subset을 주지 않으면 모든 열을 살핍니다.
  credit: 0.5
filled-with-zero:
  title: 결측값을 0으로 채움
  advice: 결측은 값을 모른다는 뜻이며 0이라는 뜻이 아닙니다. 그 행을 빼고 적합하세요.
  credit: 0
