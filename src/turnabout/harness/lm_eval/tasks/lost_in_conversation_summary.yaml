include: lost_in_conversation.yaml
task: lost_in_conversation_summary
domain: summary
