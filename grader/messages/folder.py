"""Files and folders that cannot be written."""

NOT_OURS = "{path}: 이 프로그램이 쓴 그대로의 파일이 아닙니다. 다른 곳으로 옮기거나 다른 이름을 쓰세요."
UNWRITABLE = "{path}: 쓸 수 없습니다({cause}). 열려 있다면 닫으세요."
NOT_A_FOLDER = "{path}: 폴더가 있어야 할 자리에 파일이 있습니다."
WAITING = "{folder}에서 실행 중인 다른 grader 명령이 끝나기를 기다립니다."
UNLOCKABLE = "{folder}: 쓰기 위해 잠글 수 없습니다({cause})."
