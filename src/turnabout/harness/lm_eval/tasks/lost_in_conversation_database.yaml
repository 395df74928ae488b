include: lost_in_conversation.yaml
task: lost_in_conversation_database
domain: database
