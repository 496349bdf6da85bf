"""The terminal quiz: what it says, and the words that it listens for."""

OPENING = "답을 입력하고 Enter를 누르세요.  ? 힌트   /skip 건너뛰기   /quit 끝내기"
PROMPT = "답> "
TYPE_SOMETHING = "답을 입력하세요. 건너뛰려면 /skip"
ONCE_MORE = "한 번 더 풀어 보세요."
READ_AS = "읽은 값: {value:g}"
AGAIN = "다시 풀까요?"
AGAIN_WITH_NEW_NUMBERS = "새 숫자로 다시 풀까요?"
MISSED_AGAIN = "틀린 문제를 새 숫자로 다시 풀까요?"
RESULT = "결과: {asked}개 가운데 {right}개 정답(첫 시도 기준)"
TO_REVISIT = "다시 볼 문제: {exercise} {title}"

QUIT_WORDS = ("/quit", "/q", "quit", "끝")
SKIP_WORDS = ("/skip", "/s", "skip")
HINT_WORDS = ("?", "？", "hint", "힌트")
YES_WORDS = ("y", "yes", "ㅛ", "예", "네")  # ㅛ is the y key with the Korean keyboard on
