export const HEADER = 'time,prompt_tokens,output_tokens\n';
