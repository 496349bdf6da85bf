reference-swapped:
  title: 기준 집단을 바꿈
  advice: 기준 집단은 더미변수가 0인 집단입니다. 어느 집단에서 어느 집단을 빼는지 확인하세요.
  result: -result
interaction-left-out:
  title: 교호작용 항을 빠뜨림
  advice: 회귀식에 d = 0과 d = 1을 각각 넣어 두 집단의 직선을 따로 써 보세요.
