"""The former place of tcx.text.sentences."""

from tcx.text.sentences import sentence_spans as sentence_spans
