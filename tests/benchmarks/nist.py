"""Correct digits of the worst coefficient on NIST's StRD linear sets. Usage: nist.py FOLDER_WITH_THE_DAT_FILES"""

import re
import sys
from pathlib import Path

import numpy as np

from grader.ols import fit

for path in sorted(Path(sys.argv[1]).glob("*.dat")):
    text = path.read_text()
    certified = {int(index): float(value) for index, value in re.findall(r"(?m)^\s*B(\d+)\s+(\S+)", text)}
    y, *columns = np.loadtxt(text.split("Data:")[-1].splitlines()[1:]).T
    columns = columns if len(columns) > 1 else [columns[0] ** power for power in certified if power]
    error = np.abs(fit(np.column_stack(columns), y, 0 in certified).coef / list(certified.values()) - 1).max()
    print(f"{path.stem}: {-np.log10(max(error, 1e-15)):.1f}")
