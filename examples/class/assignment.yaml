format: 1
title: 예시 과제
exercises: [basics-1, basics-2, basics-3, check-1-2, check-2-1, check-3-2, check-4-3, problem-07]
roster: canvas-export.csv
# Public, for this sample only. `grader init` makes a private one.
secret: sample-secret
variants: per-student
late_penalty: 10%
