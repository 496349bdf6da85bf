title: 변수를 더할 때의 R²
prompt: |
  같은 자료에서 설명변수를 하나 더 넣을 때 $R^2$이 줄어드는 일은 없습니다.
parts:
  - choice: reason
    prompt: 그 이유로 옳은 것을 고르세요.
    choices:
      zero-allowed: 새 변수의 계수를 0으로 두면 SSE가 전과 같기 때문입니다.
      always-falls:
        text: 새 변수의 계수가 0으로 추정되어도 SSE는 줄기 때문입니다.
        mistake: r-squared-always-rises
      sst-changes:
        text: 변수가 늘어난 만큼 SST도 함께 커지기 때문입니다.
        why: SST는 y만으로 정해지므로 설명변수와 무관합니다.
      fewer-df:
        text: 잔차의 자유도가 줄어 $R^2$의 분모가 작아지기 때문입니다.
        why: R²의 식에는 자유도가 없습니다. 자유도를 반영하는 것은 조정된 R²입니다.
      real-effect:
        text: 모집단에서 새 변수와 $y$의 상관이 0은 아니기 때문입니다.
        why: y와 전혀 무관한 잡음 변수를 넣어도 R²은 줄지 않습니다.
    answer: zero-allowed
hint: 큰 모형과 작은 모형에서 계수가 가질 수 있는 값의 범위를 비교해 보세요.
explanation: |
  작은 모형은 큰 모형에서 새 계수가 0인 특수한 경우입니다. 최소제곱법이 더 넓은 범위에서 최솟값을 찾으므로 SSE는 커질 수 없고, SST는 그대로입니다.
  따라서 $R^2$은 줄지 않습니다.

  **강의 노트와 다른 점.** 노트에는 $R^2$이 항상 커진다고 되어 있지만, 새 계수가 정확히 0으로 추정되면 그대로입니다. ‘줄지 않는다’가 옳습니다.
