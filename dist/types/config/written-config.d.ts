/**
 * Pacenote's config.
 */
export interface PacenoteConfig {
    /**
     * The name under which runs are stored and compared.
     */
    suite?: string | number | boolean;
    /**
     * Runs once for each checkout, before anything is measured.
     */
    setup?: (string | number | boolean) | (string | number | boolean)[];
    /**
     * Runs at the end, also after a failure.
     */
    teardown?: (string | number | boolean) | (string | number | boolean)[];
    /**
     * What the server needs, started in this order for each side.
     */
    services?: {
        [k: string]: {
            /**
             * The command that starts the service. $PORT is its own port.
             */
            run?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Instead of run: the address of a service that something else starts.
             */
            url?: string;
            /**
             * A fixed port. By default a free one is chosen.
             */
            port?: number;
            /**
             * A path or URL that answers once the server is ready, or {log: REGEX}.
             */
            ready?: string | {
                log: string | number | boolean;
            };
            /**
             * How long to wait until the server is ready.
             */
            timeout?: string;
            /**
             * A command that stops a server which signals do not reach.
             */
            stop?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Never run two of these servers at once.
             */
            exclusive?: boolean;
            /**
             * Paths or URLs with Prometheus metrics, to sample and add up while measuring.
             */
            metrics?: string | string[];
            /**
             * The direction of each Prometheus series that a gate names.
             */
            better?: {
                [k: string]: "lower" | "higher";
            };
            /**
             * Which LLM server this is. By default it is detected.
             */
            dialect?: "llama.cpp" | "vllm" | "sglang" | "koboldcpp" | "ollama" | "openai";
            /**
             * Speak HTTP/2, over TLS or in cleartext.
             */
            http2?: boolean;
            /**
             * A PEM file with the certificate authorities to trust.
             */
            "ca-file"?: string | number | boolean;
            /**
             * Accept any certificate, such as a self-signed one.
             */
            insecure?: boolean;
            /**
             * What it speaks, so that the calls to it can be counted.
             */
            protocol?: "postgres" | "redis" | "http";
            /**
             * A command that succeeds once the service has no work left.
             */
            idle?: string | string[];
            /**
             * Runs once the service is ready, to fill it with data.
             */
            seed?: string | string[];
            /**
             * Keep $PACENOTE_DATA from one round to the next, and seed once.
             */
            "keep-data"?: boolean;
        };
    };
    server?: {
        /**
         * The command that starts the server. $PORT is the port to listen on.
         */
        run?: (string | number | boolean) | (string | number | boolean)[];
        /**
         * Instead of run: the address of a server that something else starts.
         */
        url?: string;
        /**
         * A fixed port. By default a free one is chosen.
         */
        port?: number;
        /**
         * A path or URL that answers once the server is ready, or {log: REGEX}.
         */
        ready?: string | {
            log: string | number | boolean;
        };
        /**
         * How long to wait until the server is ready.
         */
        timeout?: string;
        /**
         * A command that stops a server which signals do not reach.
         */
        stop?: (string | number | boolean) | (string | number | boolean)[];
        /**
         * Never run two of these servers at once.
         */
        exclusive?: boolean;
        /**
         * Paths or URLs with Prometheus metrics, to sample and add up while measuring.
         */
        metrics?: string | string[];
        /**
         * The direction of each Prometheus series that a gate names.
         */
        better?: {
            [k: string]: "lower" | "higher";
        };
        /**
         * Which LLM server this is. By default it is detected.
         */
        dialect?: "llama.cpp" | "vllm" | "sglang" | "koboldcpp" | "ollama" | "openai";
        /**
         * Speak HTTP/2, over TLS or in cleartext.
         */
        http2?: boolean;
        /**
         * A PEM file with the certificate authorities to trust.
         */
        "ca-file"?: string | number | boolean;
        /**
         * Accept any certificate, such as a self-signed one.
         */
        insecure?: boolean;
        /**
         * Whether to take many turns from few launches. By default, if one takes over 10 s.
         */
        costly?: boolean;
        /**
         * Where its NVIDIA cards are read: nvidia-smi, DCGM exporters' URLs, or off.
         */
        gpu?: string | string[];
    };
    /**
     * The databases that both sides share on purpose, each by its variable, name or address.
     */
    shared?: string | string[];
    /**
     * How many times the server is launched.
     */
    rounds?: number;
    /**
     * Iterations, or a duration, that are not counted.
     */
    warmup?: number | string;
    /**
     * How many commands or requests to measure.
     */
    iterations?: number;
    /**
     * How long to measure. With iterations, a cap.
     */
    duration?: string;
    /**
     * The smallest change that matters.
     */
    threshold?: string;
    /**
     * The time one benchmark may take when no count is set.
     */
    budget?: string;
    /**
     * The longest that one command or request may take.
     */
    timeout?: string;
    /**
     * Runs before each command, or each round of requests. Not timed.
     */
    prepare?: (string | number | boolean) | (string | number | boolean)[];
    /**
     * Variables for every command. Only their names are recorded.
     */
    env?: {
        [k: string]: string | number | boolean;
    };
    /**
     * Files, folders or globs, from the config's folder. A pull request that changes none of them is not measured.
     */
    paths?: (string | number | boolean) | (string | number | boolean)[];
    /**
     * Where commands run, from the config file's folder.
     */
    cwd?: string | number | boolean;
    /**
     * What takes the profiles: auto, node, perf, py-spy, jfr, none, or {file: PATH}.
     */
    profiler?: ("auto" | "node" | "perf" | "py-spy" | "jfr" | "none") | {
        /**
         * The pprof, .cpuprofile or folded stacks that the command writes.
         */
        file: string | number | boolean;
        /**
         * Runs in place of the benchmark's command, or beside the load on a server.
         */
        command?: (string | number | boolean) | (string | number | boolean)[];
    };
    /**
     * What "pacenote versus" ranks. The first is the reference.
     */
    variants?: {
        [k: string]: {
            /**
             * A branch, tag or commit to measure, instead of the working tree.
             */
            ref?: string | number | boolean;
            /**
             * Variables that are added to "env", or replace its own.
             */
            env?: {
                [k: string]: string | number | boolean;
            };
            /**
             * Runs once for each checkout, before anything is measured.
             */
            setup?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Runs at the end, also after a failure.
             */
            teardown?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * What the server needs, started in this order for each side.
             */
            services?: {
                [k: string]: {
                    /**
                     * The command that starts the service. $PORT is its own port.
                     */
                    run?: (string | number | boolean) | (string | number | boolean)[];
                    /**
                     * Instead of run: the address of a service that something else starts.
                     */
                    url?: string;
                    /**
                     * A fixed port. By default a free one is chosen.
                     */
                    port?: number;
                    /**
                     * A path or URL that answers once the server is ready, or {log: REGEX}.
                     */
                    ready?: string | {
                        log: string | number | boolean;
                    };
                    /**
                     * How long to wait until the server is ready.
                     */
                    timeout?: string;
                    /**
                     * A command that stops a server which signals do not reach.
                     */
                    stop?: (string | number | boolean) | (string | number | boolean)[];
                    /**
                     * Never run two of these servers at once.
                     */
                    exclusive?: boolean;
                    /**
                     * Paths or URLs with Prometheus metrics, to sample and add up while measuring.
                     */
                    metrics?: string | string[];
                    /**
                     * The direction of each Prometheus series that a gate names.
                     */
                    better?: {
                        [k: string]: "lower" | "higher";
                    };
                    /**
                     * Which LLM server this is. By default it is detected.
                     */
                    dialect?: "llama.cpp" | "vllm" | "sglang" | "koboldcpp" | "ollama" | "openai";
                    /**
                     * Speak HTTP/2, over TLS or in cleartext.
                     */
                    http2?: boolean;
                    /**
                     * A PEM file with the certificate authorities to trust.
                     */
                    "ca-file"?: string | number | boolean;
                    /**
                     * Accept any certificate, such as a self-signed one.
                     */
                    insecure?: boolean;
                    /**
                     * What it speaks, so that the calls to it can be counted.
                     */
                    protocol?: "postgres" | "redis" | "http";
                    /**
                     * A command that succeeds once the service has no work left.
                     */
                    idle?: string | string[];
                    /**
                     * Runs once the service is ready, to fill it with data.
                     */
                    seed?: string | string[];
                    /**
                     * Keep $PACENOTE_DATA from one round to the next, and seed once.
                     */
                    "keep-data"?: boolean;
                };
            };
            server?: {
                /**
                 * The command that starts the server. $PORT is the port to listen on.
                 */
                run?: (string | number | boolean) | (string | number | boolean)[];
                /**
                 * Instead of run: the address of a server that something else starts.
                 */
                url?: string;
                /**
                 * A fixed port. By default a free one is chosen.
                 */
                port?: number;
                /**
                 * A path or URL that answers once the server is ready, or {log: REGEX}.
                 */
                ready?: string | {
                    log: string | number | boolean;
                };
                /**
                 * How long to wait until the server is ready.
                 */
                timeout?: string;
                /**
                 * A command that stops a server which signals do not reach.
                 */
                stop?: (string | number | boolean) | (string | number | boolean)[];
                /**
                 * Never run two of these servers at once.
                 */
                exclusive?: boolean;
                /**
                 * Paths or URLs with Prometheus metrics, to sample and add up while measuring.
                 */
                metrics?: string | string[];
                /**
                 * The direction of each Prometheus series that a gate names.
                 */
                better?: {
                    [k: string]: "lower" | "higher";
                };
                /**
                 * Which LLM server this is. By default it is detected.
                 */
                dialect?: "llama.cpp" | "vllm" | "sglang" | "koboldcpp" | "ollama" | "openai";
                /**
                 * Speak HTTP/2, over TLS or in cleartext.
                 */
                http2?: boolean;
                /**
                 * A PEM file with the certificate authorities to trust.
                 */
                "ca-file"?: string | number | boolean;
                /**
                 * Accept any certificate, such as a self-signed one.
                 */
                insecure?: boolean;
                /**
                 * Whether to take many turns from few launches. By default, if one takes over 10 s.
                 */
                costly?: boolean;
                /**
                 * Where its NVIDIA cards are read: nvidia-smi, DCGM exporters' URLs, or off.
                 */
                gpu?: string | string[];
            };
        } | null;
    };
    benchmarks: {
        [k: string]: {
            /**
             * The benchmark tool whose cases Pacenote runs one by one.
             */
            harness?: "go" | "cargo" | "pytest" | "vitest" | "googlebench";
            /**
             * The command that starts the harness's tool, or for googlebench the built program.
             */
            program?: string | number | boolean;
            /**
             * Arguments for the harness's tool, such as packages, files or a filter.
             */
            args?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Whether a command talks to the server.
             */
            "uses-server"?: boolean;
            /**
             * Text to put before each of the tool's benchmark names.
             */
            prefix?: string;
            /**
             * The tool's metrics that have no noise.
             */
            exact?: string | string[];
            /**
             * The direction of the tool's own metrics.
             */
            better?: {
                [k: string]: "lower" | "higher";
            };
            /**
             * A shell command to time.
             */
            command?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Read the command's results in this format, or auto, instead of timing it.
             */
            format?: string;
            /**
             * The file in which the command leaves its results.
             */
            "result-file"?: string;
            /**
             * The command that runs only the results in $PACENOTE_FILTER, a regular expression.
             */
            filter?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * A path, a URL or a whole request.
             */
            http?: string | {
                path: string;
                method?: string;
                headers?: {
                    [k: string]: string | number | boolean;
                };
                /**
                 * Text, or a mapping or list that is sent as JSON.
                 */
                body?: {
                    [k: string]: unknown;
                };
                /**
                 * A file that holds the body.
                 */
                "body-file"?: string | number | boolean;
                /**
                 * Fields that are sent URL-encoded. A list repeats its name.
                 */
                form?: {
                    [k: string]: string | number | boolean | (string | number | boolean)[];
                };
                /**
                 * Fields and files that are sent as multipart/form-data. A list repeats its name.
                 */
                multipart?: {
                    [k: string]: string | number | boolean | {
                        file: string | number | boolean;
                        /**
                         * Its content type. By default, the file's extension decides.
                         */
                        type?: string;
                    } | ((string | number | boolean) | {
                        file: string | number | boolean;
                        /**
                         * Its content type. By default, the file's extension decides.
                         */
                        type?: string;
                    })[];
                };
                expect?: {
                    status?: number | number[];
                    contains?: string | number | boolean;
                    /**
                     * Fields of the body, each with the value it must have.
                     */
                    json?: {
                        [k: string]: unknown;
                    };
                };
            };
            /**
             * A CSV or JSON Lines file, whose columns fill in templates such as {{ user }}.
             */
            data?: string | number | boolean;
            /**
             * Speak HTTP/2, over TLS or in cleartext.
             */
            http2?: boolean;
            /**
             * A PEM file with the certificate authorities to trust.
             */
            "ca-file"?: string | number | boolean;
            /**
             * Accept any certificate, such as a self-signed one.
             */
            insecure?: boolean;
            /**
             * Requests sent on a schedule, such as 200/s. A list makes one benchmark for each value.
             */
            rate?: string | string[];
            /**
             * How the requests of a rate are spaced.
             */
            arrivals?: "constant" | "poisson";
            /**
             * Requests in flight. A list makes one benchmark for each value.
             */
            concurrency?: number | number[];
            /**
             * The share of requests that may fail. They are never timed.
             */
            "allow-failures"?: string;
            /**
             * Searches for the highest rate at which its conditions hold.
             */
            capacity?: {
                /**
                 * What must hold at a rate, such as latency.p99 < 50ms.
                 */
                while: string | string[];
                /**
                 * The lowest rate to try.
                 */
                "min-rate"?: string;
                /**
                 * The highest rate to try.
                 */
                "max-rate"?: string;
            };
            /**
             * The requests of one pass through a scenario, in order.
             */
            steps?: {
                [k: string]: {
                    /**
                     * A path, a URL or a whole request.
                     */
                    http: string | {
                        path: string;
                        method?: string;
                        headers?: {
                            [k: string]: string | number | boolean;
                        };
                        /**
                         * Text, or a mapping or list that is sent as JSON.
                         */
                        body?: {
                            [k: string]: unknown;
                        };
                        /**
                         * A file that holds the body.
                         */
                        "body-file"?: string | number | boolean;
                        /**
                         * Fields that are sent URL-encoded. A list repeats its name.
                         */
                        form?: {
                            [k: string]: string | number | boolean | (string | number | boolean)[];
                        };
                        /**
                         * Fields and files that are sent as multipart/form-data. A list repeats its name.
                         */
                        multipart?: {
                            [k: string]: string | number | boolean | {
                                file: string | number | boolean;
                                /**
                                 * Its content type. By default, the file's extension decides.
                                 */
                                type?: string;
                            } | ((string | number | boolean) | {
                                file: string | number | boolean;
                                /**
                                 * Its content type. By default, the file's extension decides.
                                 */
                                type?: string;
                            })[];
                        };
                        expect?: {
                            status?: number | number[];
                            contains?: string | number | boolean;
                            /**
                             * Fields of the body, each with the value it must have.
                             */
                            json?: {
                                [k: string]: unknown;
                            };
                        };
                    };
                    /**
                     * Runs once for each virtual user, and is not timed.
                     */
                    once?: boolean;
                    /**
                     * Values for later steps, each from json.PATH or header.NAME.
                     */
                    save?: {
                        [k: string]: string;
                    };
                    /**
                     * A pause after the step, or the ends of a range of pauses. Not timed.
                     */
                    think?: string | string[];
                    /**
                     * Of neighbouring steps with weights, each pass runs one.
                     */
                    weight?: number;
                    /**
                     * What to compare, such as {latency.p90: 10%}. The value off switches a metric off.
                     */
                    gate?: {
                        [k: string]: string | null;
                    };
                    /**
                     * Absolute bounds, such as latency.p95 < 200ms.
                     */
                    limits?: string | string[];
                    /**
                     * The smallest change that matters.
                     */
                    threshold?: string;
                };
            };
            /**
             * Streamed requests to an OpenAI-compatible server.
             */
            llm?: {
                api?: "chat" | "completions" | "embeddings";
                /**
                 * By default, the one model that the server lists.
                 */
                model?: string | number | boolean;
                /**
                 * Sent as a bearer token, such as $API_KEY.
                 */
                "api-key"?: string | number | boolean;
                headers?: {
                    [k: string]: string | number | boolean;
                };
                /**
                 * The size of each synthetic prompt, with its chat template. Or {min, max}. A list makes one benchmark for each value.
                 */
                "prompt-tokens"?: (number | {
                    min: number;
                    max: number;
                }) | (number | {
                    min: number;
                    max: number;
                })[];
                /**
                 * A system message of this size that all requests share.
                 */
                "prefix-tokens"?: number;
                /**
                 * Makes each iteration a conversation of this many requests.
                 */
                turns?: number;
                /**
                 * For embeddings: the texts in each request.
                 */
                inputs?: number;
                /**
                 * Prompts from a file: ShareGPT .json, .jsonl, or text with one a line.
                 */
                dataset?: string | number | boolean;
                /**
                 * Replays a CSV or JSON Lines file with time, prompt_tokens and output_tokens.
                 */
                trace?: string | number | boolean;
                /**
                 * How many times faster than it was recorded the trace is replayed.
                 */
                speed?: number;
                /**
                 * The unit of the trace's times. By default its columns tell.
                 */
                "time-unit"?: "s" | "ms" | "us" | "ns";
                /**
                 * Leaves out the longer prompts of a dataset or a trace.
                 */
                "max-prompt-tokens"?: number;
                /**
                 * Forces exactly this many output tokens. Or {min, max}. A list makes one benchmark for each value.
                 */
                "output-tokens"?: (number | {
                    min: number;
                    max: number;
                }) | (number | {
                    min: number;
                    max: number;
                })[];
                /**
                 * A cap. The model may stop sooner. Or {min, max}. A list makes one benchmark for each value.
                 */
                "max-output-tokens"?: (number | {
                    min: number;
                    max: number;
                }) | (number | {
                    min: number;
                    max: number;
                })[];
                /**
                 * Chooses other prompts and lengths, and is sent as the seed for sampling.
                 */
                seed?: number;
                /**
                 * The targets that a request must meet to count towards goodput.
                 */
                goodput?: {
                    ttft?: string;
                    tpot?: string;
                    latency?: string;
                };
                /**
                 * What each reply must hold. A request whose reply does not has failed.
                 */
                expect?: {
                    /**
                     * Text that each reply must hold.
                     */
                    contains?: string | number | boolean;
                    /**
                     * A regular expression that each reply must match.
                     */
                    matches?: string;
                };
                /**
                 * Whether the answers are compared with the base's. By default they are.
                 */
                "compare-answers"?: boolean;
                /**
                 * More fields for each request. Null removes one.
                 */
                "extra-body"?: {
                    [k: string]: unknown;
                };
            };
            /**
             * Releases llm jobs together, to measure batching under overflow.
             */
            cohort?: {
                /**
                 * Requests released together. By default, the slots.
                 */
                jobs?: number;
                /**
                 * Requests that the server works on at once.
                 */
                slots?: number;
                /**
                 * The tokens that the engine holds for all its slots together.
                 */
                context?: number;
            };
            /**
             * The files, folders or globs whose size to measure. "!" leaves files out.
             */
            size?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Measure each file as it is after this compression.
             */
            compress?: "gzip" | "brotli";
            /**
             * What to compare, such as {latency.p90: 10%}. The value off switches a metric off.
             */
            gate?: {
                [k: string]: string | null;
            };
            /**
             * Absolute bounds, such as latency.p95 < 200ms.
             */
            limits?: string | string[];
            /**
             * Iterations, or a duration, that are not counted.
             */
            warmup?: number | string;
            /**
             * How many commands or requests to measure.
             */
            iterations?: number;
            /**
             * How long to measure. With iterations, a cap.
             */
            duration?: string;
            /**
             * The smallest change that matters. For another tool's results, also one for each glob of their names.
             */
            threshold?: string | {
                [k: string]: string;
            };
            /**
             * The time one benchmark may take when no count is set.
             */
            budget?: string;
            /**
             * The longest that one command or request may take.
             */
            timeout?: string;
            /**
             * Runs before each command, or each round of requests. Not timed.
             */
            prepare?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Variables for every command. Only their names are recorded.
             */
            env?: {
                [k: string]: string | number | boolean;
            };
            /**
             * Files, folders or globs, from the config's folder. A pull request that changes none of them is not measured.
             */
            paths?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Where commands run, from the config file's folder.
             */
            cwd?: string | number | boolean;
            /**
             * What takes the profiles: auto, node, perf, py-spy, jfr, none, or {file: PATH}.
             */
            profiler?: ("auto" | "node" | "perf" | "py-spy" | "jfr" | "none") | {
                /**
                 * The pprof, .cpuprofile or folded stacks that the command writes.
                 */
                file: string | number | boolean;
                /**
                 * Runs in place of the benchmark's command, or beside the load on a server.
                 */
                command?: (string | number | boolean) | (string | number | boolean)[];
            };
        };
    };
}
