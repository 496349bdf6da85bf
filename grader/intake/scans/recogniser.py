"""PaddleOCR's text recogniser, from RapidOCR's wheel, held to the characters of a number."""

import functools
import importlib.metadata
from typing import NamedTuple

import cv2
import numpy as np
import onnxruntime

from grader.intake.scans.rasters import Grey

_MODEL = "rapidocr/models/PP-OCRv6_rec_small.onnx"
_HEIGHT = 48
_OTHER_CHARACTERS = 0.01  # the weight left to all else, so that what is plainly a letter is no sure digit
# What else the model may call each character. The first is the absence of one.
_FORMS = {
    "": " ",
    ".": ".·。",
    "-": "-−—–一",
    "0": "OoD",
    "1": "lI|/\\()",
    "2": "Zz",
    "3": "",
    "4": "",
    "5": "Ss",
    "6": "b",
    "7": ">",
    "8": "",
    "9": "gq",
}


class Character(NamedTuple):
    text: str
    certainty: float


@functools.cache
def _model() -> tuple[onnxruntime.InferenceSession, list[list[int]]]:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = 1, 3  # each core has a worker of its own
    path = str(importlib.metadata.distribution("rapidocr").locate_file(_MODEL))
    session = onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
    known = ["", *session.get_modelmeta().custom_metadata_map["character"].splitlines(), " "]
    columns = [[known.index(form) for form in {text, *forms} if form in known] for text, forms in _FORMS.items()]
    return session, columns


def recognise(darkness: Grey) -> list[Character]:
    """`darkness` is one line of writing, with a margin."""
    session, columns = _model()
    width = max(_HEIGHT // 2, round(darkness.shape[1] * _HEIGHT / darkness.shape[0]))
    line = cv2.resize(darkness, (width, _HEIGHT), interpolation=cv2.INTER_AREA).astype(np.float32)
    picture = 1 - 2 * line / max(float(line.max()), 1)
    steps = session.run(None, {"x": np.broadcast_to(picture, (1, 3, _HEIGHT, width)).copy()})[0][0]
    chances = np.stack([steps[:, forms].sum(axis=1) for forms in columns], axis=1)
    chances /= chances.sum(axis=1, keepdims=True) + _OTHER_CHARACTERS
    texts, found, previous = list(_FORMS), list[Character](), 0
    for step in chances:  # a character lasts for several steps, and an absence parts two of the same
        best = int(step.argmax())
        if best and best != previous:
            found.append(Character(texts[best], float(step[best])))
        elif best:
            found[-1] = max(found[-1], Character(texts[best], float(step[best])))
        previous = best
    return found
