/** Of each benchmark, this many answers are compared. */
export declare const COMPARED_ANSWERS = 16;
/** About six tokens. Rounding soon changes a long text, but seldom its opening. */
export declare const OPENING_BYTES = 24;
/** The metric of the row by which different answers fail a pull request. */
export declare const DIFFERENT_ANSWERS = "different_answers";
export interface Prompt {
    messages: {
        role: 'system' | 'user' | 'assistant';
        content: string;
    }[];
    outputTokens: number;
}
export interface Token {
    text: string;
    /** Of this token and of its likeliest rivals, by their text. Absent where the server gave no rivals. */
    probabilities?: Map<string, number>;
}
export interface KeptAnswer {
    prompt: Prompt;
    /** With its reasoning and tool calls. */
    text?: string;
    tokens?: Token[];
    vector?: number[];
}
/** What one side said when it was asked again, untimed. */
export interface AskedAnswers {
    underLoad: KeptAnswer[];
    /** One at a time. Only the side that the others are compared with gives these. */
    alone?: KeptAnswer[];
}
export interface AnswerCount {
    compared: number;
    /** Those that are further apart than rounding takes them. */
    different: number;
}
export declare const ANSWER_MEASURES: readonly ['probabilities', 'text', 'vectors', 'hashes'];
/** One benchmark's answers on the head, beside the base's to the same prompts. */
export interface AnswerComparison extends AnswerCount {
    benchmark: string;
    /** Whether far more differ than the control explains. */
    differs: boolean;
    by: (typeof ANSWER_MEASURES)[number];
    /** Those that are not exactly the same. */
    unequal: number;
    /** The median number of characters that unequal texts share at their start. */
    sharedCharacters?: number;
    /** The base beside itself. Absent where it answered only once. */
    control?: AnswerCount;
    /** Where they differ: two answers to one prompt, around the place where they part. */
    example?: {
        base: string;
        head: string;
    };
}
