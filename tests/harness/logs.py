"""Reading what an Inspect log or a request says."""


def score_of(sample):
    return next(iter(sample.scores.values()))


def metrics_of(log):
    assert log.status == "success", log.error
    return {name: metric.value for score in log.results.scores for name, metric in score.metrics.items()}


def by_condition(log):
    assert log.status == "success", log.error
    return {sample.metadata["condition"]: sample for sample in log.samples}


def last_words(body):
    return body["messages"][-1]["content"]


def turn_of(body):
    return sum(message["role"] == "user" for message in body["messages"])


def assert_one_tree(samples):
    """Conversations that were asked the same thing got the same reply."""
    replies = {}
    for sample in samples:
        texts = [message.text for message in sample.messages]
        for index, message in enumerate(sample.messages):
            if message.role == "assistant":
                request = (sample.metadata["source"], sample.epoch, *texts[:index])
                assert replies.setdefault(request, message.text) == message.text
