include: lost_in_conversation.yaml
task: lost_in_conversation_data2text
domain: data2text
