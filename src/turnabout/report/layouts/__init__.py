"""The papers' tables, by benchmark."""

from turnabout.report.layouts import carryon, intent_eval, lost_in_conversation

LAYOUTS = {
    "intent_eval": intent_eval.CHAPTER,
    "lost_in_conversation": lost_in_conversation.CHAPTER,
    "carryon": carryon.CHAPTER,
}
