import pytest

from tests.records import save
from tests.training import tiny
from turnabout.data.tasks import load_tasks
from turnabout.errors import InputError
from turnabout.protocols.options import TaskOptions
from turnabout.training.admission import Admission, updates
from turnabout.training.settings import Limits, Schedule, Settings
from turnabout.training.sources import load_sources

SETTINGS = Settings(method="opsd", model="any")


def load(data, *evaluation, drop_overlap=False, **changes):
    settings = SETTINGS.model_copy(update=changes)
    return load_sources(TaskOptions(data=str(data)), settings, evaluation, drop_overlap=drop_overlap)


def families(records):
    return {record["family"] for record in records}


def test_the_defaults_are_the_papers():
    assert (SETTINGS.lora_rank, SETTINGS.lora_alpha, SETTINGS.learning_rate) == (16, 32, 1e-5)
    assert (SETTINGS.seed, SETTINGS.validation_sources, Schedule(out="any").epochs) == (42, 50, 1)
    assert SETTINGS.limits("actions") == Limits(8192, 128, 512, 4)
    assert SETTINGS.limits("database") == Limits(32768, 4096, 4096, 4)
    assert SETTINGS.limits("code") == SETTINGS.limits("math") == Limits(32768, 4096, 4096, 8)


@pytest.mark.parametrize("seed", range(3))
def test_validation_holds_out_whole_families(tmp_path, seed):
    data = save(tmp_path, *(tiny.task(100 + n, 20, 40, f"family-{n % 6}") for n in range(24)))
    sources = load(data, seed=seed, validation_sources=3)
    assert (len(sources.candidates), len(sources.validation)) == (20, 3)
    assert not families(sources.candidates) & families(sources.validation)


def test_without_families_a_task_and_its_copies_stay_on_one_side(tmp_path):
    plain = [{key: value for key, value in record.items() if key != "family"} for record in tiny.TASKS]
    sources = load(save(tmp_path, *plain, *({**r, "task_id": f"copy of {r['task_id']}"} for r in plain)))
    assert len(sources.candidates) == 14
    assert sources.validation[0]["question"] == sources.validation[1]["question"]


def test_a_single_family_trains_whole_and_says_so(tmp_path):
    sources = load(save(tmp_path, *tiny.TASKS[:2]))
    assert (len(sources.candidates), sources.validation) == (2, [])
    assert "all of one family" in sources.notices[0]


@pytest.mark.parametrize("suite", ["bundled", "lic"])
def test_an_evaluation_suite_is_refused_by_name(suite):
    with pytest.raises(InputError, match="is an evaluation suite"):
        load(suite)


@pytest.mark.parametrize("domain", ["actions", "code", "database", "math"])
def test_a_bundled_task_is_refused_under_another_id_and_other_shards(tmp_path, domain):
    bundled = load_tasks("bundled", [domain])[0]
    shards = [{**shard, "shard": f"well, {shard['shard']}"} for shard in bundled["shards"]]
    data = save(tmp_path, *tiny.TASKS, {**bundled, "task_id": "mine", "shards": shards})
    with pytest.raises(InputError, match=f"1 of the 9 tasks(.|\n)*mine: it is {bundled['task_id']} of"):
        load(data)


@pytest.mark.parametrize(
    "disguise",
    [
        {"question": tiny.question(11, 20).upper().replace(" ", "  ")},
        {"question": tiny.question(11, 20).replace("pens", "“ｐens”")},
        {"question": tiny.question(11, 40)},
        {"shards": tiny.TASKS[0]["shards"][::-1]},
        {"task_id": "sharded-GSM8K/7"},
    ],
)
def test_a_task_of_the_users_own_suite_or_the_public_one_is_refused_or_dropped(tmp_path, disguise):
    suite = save(tmp_path, tiny.TASKS[0], name="suite.jsonl")
    disguised = {**tiny.MISTAKEN, **disguise}
    data = save(tmp_path, tiny.TASKS[1], disguised)
    with pytest.raises(InputError, match="--drop-overlap"):
        load(data, suite)
    sources = load(data, suite, drop_overlap=True)
    assert sources.candidates == [tiny.TASKS[1]]
    assert disguised["task_id"] in sources.notices[0]


@pytest.mark.parametrize("domain", ["actions", "code", "database", "math"])
def test_every_public_task_is_refused(public_data, domain):
    with pytest.raises(InputError, match=r"^(\d+) of the \1 tasks"):
        load(public_data / "lic" / f"{domain}.jsonl", drop_overlap=True)


def test_each_update_is_from_one_domain_and_an_epoch_has_each_admitted_source_once():
    admissions = [
        Admission(str(n), ("actions", "math")[n % 2], "admitted" if n < 20 else "cut off", {}, {})
        for n in range(24)
    ]
    first, second = (updates(admissions, SETTINGS, epoch) for epoch in (1, 2))
    assert [(u[0].domain, len(u)) for u in first[:3]] == [("actions", 4), ("actions", 4), ("math", 8)]
    assert updates(admissions[:16], SETTINGS, 1) == first[:3]
    assert first != second
    for epoch in (first, second):
        assert all(len({one.domain for one in update}) == 1 for update in epoch)
        assert sorted(int(one.source) for update in epoch for one in update) == list(range(20))
