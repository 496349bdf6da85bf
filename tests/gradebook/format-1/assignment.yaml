format: 1
title: 예시 과제
exercises: [basics-1, basics-2, check-1-2, check-2-1, essay]
# Public, for this sample only.
secret: sample-secret
variants: per-student
late_penalty: 10%
points: {basics-1: 3}
