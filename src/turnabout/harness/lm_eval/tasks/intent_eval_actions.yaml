include: intent_eval.yaml
task: intent_eval_actions
domain: actions
