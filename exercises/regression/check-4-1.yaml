title: 변수를 더할 때의 R²
prompt: |
  같은 자료에서 설명변수를 하나 더 넣을 때 $R^2$이 줄어드는 일은 없습니다.
parts:
  - choice: reason
    prompt: 그 이유로 옳은 것을 고르세요.
    choices:
      zero-allowed: 새 변수의 계수를 0으로 두면 원래 모형이 되므로, 최소화한 SSE가 더 커질 수 없습니다.
      always-falls:
        text: 어떤 변수를 넣어도 SSE가 반드시 더 작아집니다.
        mistake: r-squared-always-rises
      sst-changes:
        text: 변수가 늘어나면 총제곱합 SST가 커집니다.
        why: SST는 y만으로 정해지므로 설명변수와 무관합니다.
      fewer-df:
        text: 잔차의 자유도가 줄어 $R^2$의 분모가 작아집니다.
        why: R²의 식에는 자유도가 없습니다. 자유도를 반영하는 것은 조정된 R²입니다.
      real-effect:
        text: 모집단에서는 어떤 변수든 $y$와 조금은 관련이 있습니다.
        why: y와 전혀 무관한 난수를 넣어도 R²은 줄지 않습니다.
    answer: zero-allowed
hint: 큰 모형과 작은 모형에서 계수가 가질 수 있는 값의 범위를 비교해 보세요.
explanation: |
  작은 모형은 큰 모형에서 새 계수가 0인 특수한 경우입니다. 최소제곱법이 더 넓은 범위에서 최솟값을 찾으므로 SSE는 커질 수 없고, SST는 그대로입니다.
  따라서 $R^2$은 줄지 않습니다. 새 계수가 정확히 0으로 추정되면 $R^2$은 그대로이므로 "반드시 커진다"는 말은 옳지 않습니다.
