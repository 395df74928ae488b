include: intent_eval.yaml
task: intent_eval_database
domain: database
