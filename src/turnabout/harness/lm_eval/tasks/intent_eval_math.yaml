include: intent_eval.yaml
task: intent_eval_math
domain: math
