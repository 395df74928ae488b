include: intent_eval.yaml
task: intent_eval_code
domain: code
