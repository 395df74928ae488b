import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnabout.domains.reading import fenced_blocks, strip_reasoning


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("<think>a</think>b", "b"),
        ("a<THINKING>b</THINKING>c<reasoning>d</reasoning>e", "ace"),
        ("opened by the template</think>b", "b"),
        ("a<think>cut short", "a"),
        ("[THINK]a[/THINK]b", "b"),
        ("x[think] = 1", "x[think] = 1"),
        ('text.split("</think>")', 'text.split("</think>")'),
        ("The `<think>` tag, then 5", "The `<think>` tag, then 5"),
        ("<think>```sql\nSELECT 1\n```</think>```sql\nSELECT 2\n```", "```sql\nSELECT 2\n```"),
        ("a\r\nb\rc", "a\nb\nc"),
    ],
)
def test_reasoning_is_dropped(reply, kept):
    assert strip_reasoning(reply) == kept


@pytest.mark.parametrize(
    ("text", "blocks"),
    [
        ("```Python\nx = 1\n```\nthen\n~~~\ny\n~~~", [("python", "x = 1\n"), ("", "y\n")]),
        ("1. Run:\n   ```py\n   if x:\n       y\n   ```", [("py", "if x:\n    y\n")]),
        ("Here it is: ```sql\nSELECT 1\n```", [("sql", "SELECT 1\n")]),
        ("```sql\nSELECT 'a';```\nDone.", [("sql", "SELECT 'a';\n")]),
        ("```sql\nSELECT 1\n``` That is all.", [("sql", "SELECT 1\n")]),
        ("Use ```sql SELECT 1``` or ```f(x=2)```.", [("sql", "SELECT 1\n"), ("", "f(x=2)\n")]),
        ("```SELECT a\nFROM t```", [("", "SELECT a\nFROM t\n")]),
        ("```SELECT\n  a\nFROM t\n```", [("", "SELECT\n  a\nFROM t\n")]),
        ("```sql SELECT a\nFROM t\n```", [("sql", "SELECT a\nFROM t\n")]),
        ("```sql SELECT t.a\nFROM t\n```", [("sql", "SELECT t.a\nFROM t\n")]),
        ("```[f(a=1),\n g()]\n```", [("", "[f(a=1),\n g()]\n")]),
        ('```{"a": 1}\n```', [("", '{"a": 1}\n')]),
        ('```python title="a.py"\nx\n```', [("python", "x\n")]),
        ("```python:a.py\nx\n```\n```{.python}\ny\n```", [("python", "x\n"), ("python", "y\n")]),
        ("```python\nx = 1", [("python", "x = 1\n")]),
        ('```python\nfence = "```"\n# ends in ```\n```', [("python", 'fence = "```"\n# ends in ```\n')]),
        ('```\ndef f():\n    """\n    ```\n    """\n```', [("", 'def f():\n    """\n    ```\n    """\n')]),
        ("````md\n```\nx\n```\n````", [("md", "```\nx\n```\n")]),
        ("Wrap code in ``` fences.\n```py\nx\n```", [("py", "x\n")]),
        ("Hi ~~~\nthere", []),
    ],
)
def test_blocks(text, blocks):
    assert [(block.language, block.text) for block in fenced_blocks(text)] == blocks


@given(st.lists(st.sampled_from(["```", "~~~", "\n", "sql", " ", "x", '"', "#"]), max_size=30).map("".join))
def test_blocks_begin_at_a_fence_and_never_overlap(text):
    position = 0
    for block in fenced_blocks(text):
        assert position <= block.start < block.end <= len(text)
        assert text.startswith(("```", "~~~"), block.start)
        position = block.end
