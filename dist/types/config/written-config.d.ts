/**
 * Pacenote's config.
 */
export interface PacenoteConfig {
    /**
     * The name under which runs are stored and compared. By default, "default".
     */
    suite?: string | number | boolean;
    /**
     * Runs before "setup", unless the build cache has its outputs. A script, or {run, outputs}.
     */
    build?: ((string | number | boolean) | (string | number | boolean)[]) | {
        /**
         * Installs and builds, into the checkout. It leaves no process running.
         */
        run: (string | number | boolean) | (string | number | boolean)[];
        /**
         * The files, folders or globs that the build cache keeps, relative to cwd. By default, all that "run" makes.
         */
        outputs?: (string | number | boolean) | (string | number | boolean)[];
    };
    /**
     * Runs once for each checkout, untimed. Its background processes run until the end.
     */
    setup?: (string | number | boolean) | (string | number | boolean)[];
    /**
     * Runs at the end, also after a failure or an interrupt, for at most a minute.
     */
    teardown?: (string | number | boolean) | (string | number | boolean)[];
    /**
     * What the server needs, such as a database, by name. They start in this order for each side.
     */
    services?: {
        [k: string]: {
            /**
             * The command that starts it, to listen on $PORT. It may move to the background.
             */
            run?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Instead of run: the address of a service that something else starts.
             */
            url?: string;
            /**
             * A fixed port, on which nothing else may answer. By default, a free one.
             */
            port?: number;
            /**
             * A path or URL that answers 2xx or 3xx once it is ready, or {log: REGEX}. By default, its port must accept.
             */
            ready?: string | {
                log: string | number | boolean;
            };
            /**
             * How long to wait until it is ready. By default 2m, or 30m with llm.
             */
            timeout?: string;
            /**
             * A command that stops it where signals cannot, such as `docker rm -f bench`.
             */
            stop?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Never run the base's and the head's at once. By default, true with a fixed port or llm.
             */
            exclusive?: boolean;
            /**
             * Paths or URLs with Prometheus metrics, which are sampled and added up.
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
             * Speak only HTTP/2: over TLS for https, and in cleartext for http.
             */
            http2?: boolean;
            /**
             * A PEM file with the only authorities to trust, from `cwd` in each side's checkout.
             */
            "ca-file"?: string | number | boolean;
            /**
             * Accept any certificate, such as a self-signed one.
             */
            insecure?: boolean;
            /**
             * What it speaks, so that calls to it are counted.
             */
            protocol?: "postgres" | "redis" | "http";
            /**
             * A command that succeeds once the service has no work left.
             */
            idle?: string | string[];
            /**
             * Fills the service with data once it is ready, before the next one starts.
             */
            seed?: string | string[];
            /**
             * Keep $PACENOTE_DATA from one round to the next, and seed once for each side.
             */
            "keep-data"?: boolean;
        };
    };
    /**
     * The server that the benchmarks use.
     */
    server?: {
        /**
         * The command that starts it, to listen on $PORT. It may move to the background.
         */
        run?: (string | number | boolean) | (string | number | boolean)[];
        /**
         * Instead of run: the address of a server that something else starts.
         */
        url?: string;
        /**
         * A fixed port, on which nothing else may answer. By default, a free one.
         */
        port?: number;
        /**
         * A path or URL that answers 2xx or 3xx once it is ready, or {log: REGEX}. By default, its port must accept.
         */
        ready?: string | {
            log: string | number | boolean;
        };
        /**
         * How long to wait until it is ready. By default 2m, or 30m with llm.
         */
        timeout?: string;
        /**
         * A command that stops it where signals cannot, such as `docker rm -f bench`.
         */
        stop?: (string | number | boolean) | (string | number | boolean)[];
        /**
         * Never run the base's and the head's at once. By default, true with a fixed port or llm.
         */
        exclusive?: boolean;
        /**
         * Paths or URLs with Prometheus metrics, which are sampled and added up.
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
         * Speak only HTTP/2: over TLS for https, and in cleartext for http.
         */
        http2?: boolean;
        /**
         * A PEM file with the only authorities to trust, from `cwd` in each side's checkout.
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
         * Where its NVIDIA cards are read: nvidia-smi, DCGM exporters' URLs, or off. By default, nvidia-smi if it uses a card.
         */
        gpu?: string | string[];
    };
    /**
     * The databases that both sides share on purpose, each by its variable, name or address.
     */
    shared?: string | string[];
    /**
     * How many times the server is launched and measured. By default 1, or as many as a comparison needs.
     */
    rounds?: number;
    /**
     * Iterations, or a duration, that are not counted. By default, 3 runs of a command within 5s, or requests until latency is steady.
     */
    warmup?: number | string;
    /**
     * How many commands or requests to measure, over all connections. For a command, by default 30 within the budget.
     */
    iterations?: number;
    /**
     * How long to measure. With iterations, a cap. For http, by default 3s.
     */
    duration?: string;
    /**
     * The smallest change that matters. By default, 5%.
     */
    threshold?: string;
    /**
     * The time one benchmark may take when no count is set. By default 1m, or more for a large suite.
     */
    budget?: string;
    /**
     * The longest that one command or request may take. By default, 5m.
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
     * Files, folders or globs. A pull request that changes none of them is not measured.
     */
    paths?: (string | number | boolean) | (string | number | boolean)[];
    /**
     * Where commands run. By default, the config's folder.
     */
    cwd?: string | number | boolean;
    /**
     * What takes the profiles: auto (the default), node, perf, py-spy, jfr, none, or {file: PATH}.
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
     * What `pacenote versus` ranks, by name. The first is the reference.
     */
    variants?: {
        [k: string]: {
            /**
             * A branch, tag or commit to measure, instead of the working tree.
             */
            ref?: string | number | boolean;
            /**
             * Variables that are added to `env`, or replace its own.
             */
            env?: {
                [k: string]: string | number | boolean;
            };
            /**
             * Runs before "setup", unless the build cache has its outputs. A script, or {run, outputs}.
             */
            build?: ((string | number | boolean) | (string | number | boolean)[]) | {
                /**
                 * Installs and builds, into the checkout. It leaves no process running.
                 */
                run: (string | number | boolean) | (string | number | boolean)[];
                /**
                 * The files, folders or globs that the build cache keeps, relative to cwd. By default, all that "run" makes.
                 */
                outputs?: (string | number | boolean) | (string | number | boolean)[];
            };
            /**
             * Runs once for each checkout, untimed. Its background processes run until the end.
             */
            setup?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Runs at the end, also after a failure or an interrupt, for at most a minute.
             */
            teardown?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * What the server needs, such as a database, by name. They start in this order for each side.
             */
            services?: {
                [k: string]: {
                    /**
                     * The command that starts it, to listen on $PORT. It may move to the background.
                     */
                    run?: (string | number | boolean) | (string | number | boolean)[];
                    /**
                     * Instead of run: the address of a service that something else starts.
                     */
                    url?: string;
                    /**
                     * A fixed port, on which nothing else may answer. By default, a free one.
                     */
                    port?: number;
                    /**
                     * A path or URL that answers 2xx or 3xx once it is ready, or {log: REGEX}. By default, its port must accept.
                     */
                    ready?: string | {
                        log: string | number | boolean;
                    };
                    /**
                     * How long to wait until it is ready. By default 2m, or 30m with llm.
                     */
                    timeout?: string;
                    /**
                     * A command that stops it where signals cannot, such as `docker rm -f bench`.
                     */
                    stop?: (string | number | boolean) | (string | number | boolean)[];
                    /**
                     * Never run the base's and the head's at once. By default, true with a fixed port or llm.
                     */
                    exclusive?: boolean;
                    /**
                     * Paths or URLs with Prometheus metrics, which are sampled and added up.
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
                     * Speak only HTTP/2: over TLS for https, and in cleartext for http.
                     */
                    http2?: boolean;
                    /**
                     * A PEM file with the only authorities to trust, from `cwd` in each side's checkout.
                     */
                    "ca-file"?: string | number | boolean;
                    /**
                     * Accept any certificate, such as a self-signed one.
                     */
                    insecure?: boolean;
                    /**
                     * What it speaks, so that calls to it are counted.
                     */
                    protocol?: "postgres" | "redis" | "http";
                    /**
                     * A command that succeeds once the service has no work left.
                     */
                    idle?: string | string[];
                    /**
                     * Fills the service with data once it is ready, before the next one starts.
                     */
                    seed?: string | string[];
                    /**
                     * Keep $PACENOTE_DATA from one round to the next, and seed once for each side.
                     */
                    "keep-data"?: boolean;
                };
            };
            /**
             * The server that the benchmarks use.
             */
            server?: {
                /**
                 * The command that starts it, to listen on $PORT. It may move to the background.
                 */
                run?: (string | number | boolean) | (string | number | boolean)[];
                /**
                 * Instead of run: the address of a server that something else starts.
                 */
                url?: string;
                /**
                 * A fixed port, on which nothing else may answer. By default, a free one.
                 */
                port?: number;
                /**
                 * A path or URL that answers 2xx or 3xx once it is ready, or {log: REGEX}. By default, its port must accept.
                 */
                ready?: string | {
                    log: string | number | boolean;
                };
                /**
                 * How long to wait until it is ready. By default 2m, or 30m with llm.
                 */
                timeout?: string;
                /**
                 * A command that stops it where signals cannot, such as `docker rm -f bench`.
                 */
                stop?: (string | number | boolean) | (string | number | boolean)[];
                /**
                 * Never run the base's and the head's at once. By default, true with a fixed port or llm.
                 */
                exclusive?: boolean;
                /**
                 * Paths or URLs with Prometheus metrics, which are sampled and added up.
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
                 * Speak only HTTP/2: over TLS for https, and in cleartext for http.
                 */
                http2?: boolean;
                /**
                 * A PEM file with the only authorities to trust, from `cwd` in each side's checkout.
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
                 * Where its NVIDIA cards are read: nvidia-smi, DCGM exporters' URLs, or off. By default, nvidia-smi if it uses a card.
                 */
                gpu?: string | string[];
            };
        } | null;
    };
    /**
     * What to measure, by name.
     */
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
             * Whether the command talks to the server, by default judged from its text.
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
             * Whether lower or higher is better, for each of the tool's metrics.
             */
            better?: {
                [k: string]: "lower" | "higher";
            };
            /**
             * A shell command to time.
             */
            command?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Reads the command's results in this format, or auto, instead of timing it.
             */
            format?: string;
            /**
             * The file of results, from cwd, to read instead of standard output.
             */
            "result-file"?: string;
            /**
             * The command for a second look, which runs only the results that match $PACENOTE_FILTER.
             */
            filter?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * A path, a URL or a whole request.
             */
            http?: string | {
                /**
                 * A path on the server, or a whole URL.
                 */
                path: string;
                /**
                 * The method, by default GET, or POST with a body.
                 */
                method?: string;
                /**
                 * Headers to send.
                 */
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
                 * A file of up to 64 MB that holds the body.
                 */
                "body-file"?: string | number | boolean;
                /**
                 * Fields to send URL-encoded, where a list repeats its name.
                 */
                form?: {
                    [k: string]: string | number | boolean | (string | number | boolean)[];
                };
                /**
                 * Fields to send as multipart/form-data, each a text, a file or a list of these.
                 */
                multipart?: {
                    [k: string]: string | number | boolean | {
                        /**
                         * The file to upload.
                         */
                        file: string | number | boolean;
                        /**
                         * Its content type, by default that of its extension.
                         */
                        type?: string;
                    } | ((string | number | boolean) | {
                        /**
                         * The file to upload.
                         */
                        file: string | number | boolean;
                        /**
                         * Its content type, by default that of its extension.
                         */
                        type?: string;
                    })[];
                };
                /**
                 * Checks that each response must pass.
                 */
                expect?: {
                    /**
                     * The statuses that pass, by default any 2xx.
                     */
                    status?: number | number[];
                    /**
                     * Text that the body must hold.
                     */
                    contains?: string | number | boolean;
                    /**
                     * Paths into the body, such as items[0].id, each with the value that it must have.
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
             * Speak only HTTP/2: over TLS for https, and in cleartext for http.
             */
            http2?: boolean;
            /**
             * A PEM file with the only authorities to trust, from `cwd` in each side's checkout.
             */
            "ca-file"?: string | number | boolean;
            /**
             * Accept any certificate, such as a self-signed one.
             */
            insecure?: boolean;
            /**
             * Sends requests on a schedule, such as 200/s or 30/min.
             */
            rate?: string | string[];
            /**
             * How the requests of a rate are spaced, by default constant.
             */
            arrivals?: "constant" | "poisson";
            /**
             * The most requests in flight, by default 1, or 1,000 with a rate.
             */
            concurrency?: number | number[];
            /**
             * The share of a round's requests that may fail, by default 0%.
             */
            "allow-failures"?: string;
            /**
             * Searches for the highest rate that keeps your targets.
             */
            capacity?: {
                /**
                 * What must hold at a rate, such as `latency.p99 < 50ms`.
                 */
                while: string | string[];
                /**
                 * The lowest rate to try, usually 1/s by default.
                 */
                "min-rate"?: string;
                /**
                 * The highest rate to try. Set it for a server that others depend on.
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
                        /**
                         * A path on the server, or a whole URL.
                         */
                        path: string;
                        /**
                         * The method, by default GET, or POST with a body.
                         */
                        method?: string;
                        /**
                         * Headers to send.
                         */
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
                         * A file of up to 64 MB that holds the body.
                         */
                        "body-file"?: string | number | boolean;
                        /**
                         * Fields to send URL-encoded, where a list repeats its name.
                         */
                        form?: {
                            [k: string]: string | number | boolean | (string | number | boolean)[];
                        };
                        /**
                         * Fields to send as multipart/form-data, each a text, a file or a list of these.
                         */
                        multipart?: {
                            [k: string]: string | number | boolean | {
                                /**
                                 * The file to upload.
                                 */
                                file: string | number | boolean;
                                /**
                                 * Its content type, by default that of its extension.
                                 */
                                type?: string;
                            } | ((string | number | boolean) | {
                                /**
                                 * The file to upload.
                                 */
                                file: string | number | boolean;
                                /**
                                 * Its content type, by default that of its extension.
                                 */
                                type?: string;
                            })[];
                        };
                        /**
                         * Checks that each response must pass.
                         */
                        expect?: {
                            /**
                             * The statuses that pass, by default any 2xx.
                             */
                            status?: number | number[];
                            /**
                             * Text that the body must hold.
                             */
                            contains?: string | number | boolean;
                            /**
                             * Paths into the body, such as items[0].id, each with the value that it must have.
                             */
                            json?: {
                                [k: string]: unknown;
                            };
                        };
                    };
                    /**
                     * Runs the step once for each virtual user, untimed.
                     */
                    once?: boolean;
                    /**
                     * Values for later steps, each from json.PATH or header.NAME.
                     */
                    save?: {
                        [k: string]: string;
                    };
                    /**
                     * An untimed pause after the step, such as 500ms, or a range such as [1s, 3s].
                     */
                    think?: string | string[];
                    /**
                     * Each pass runs one of the neighbouring steps with weights, in proportion to them.
                     */
                    weight?: number;
                    /**
                     * The step's former name, so that it keeps its history.
                     */
                    formerly?: (string | number | boolean) | (string | number | boolean)[];
                    /**
                     * What to compare, each with its threshold, null or off, as in {latency.p90: 10%}.
                     */
                    gate?: {
                        [k: string]: string | null;
                    };
                    /**
                     * Fixed bounds, such as `latency.p95 < 200ms`.
                     */
                    limits?: string | string[];
                    /**
                     * The step's threshold, by default the benchmark's.
                     */
                    threshold?: string;
                };
            };
            /**
             * Requests to an OpenAI-compatible server.
             */
            llm?: {
                /**
                 * The API to call, by default chat.
                 */
                api?: "chat" | "completions" | "embeddings";
                /**
                 * The model to ask, by default the only one that the server lists.
                 */
                model?: string | number | boolean;
                /**
                 * A bearer token, such as $API_KEY.
                 */
                "api-key"?: string | number | boolean;
                /**
                 * Headers for each request.
                 */
                headers?: {
                    [k: string]: string | number | boolean;
                };
                /**
                 * The size of each generated prompt with its chat template, by default 256.
                 */
                "prompt-tokens"?: (number | {
                    /**
                     * For a range of lengths, the shortest.
                     */
                    min: number;
                    /**
                     * For a range of lengths, the longest.
                     */
                    max: number;
                }) | (number | {
                    /**
                     * For a range of lengths, the shortest.
                     */
                    min: number;
                    /**
                     * For a range of lengths, the longest.
                     */
                    max: number;
                })[];
                /**
                 * The size of a system message that all requests share.
                 */
                "prefix-tokens"?: number;
                /**
                 * The requests in each conversation, by default 1.
                 */
                turns?: number;
                /**
                 * The texts in each request for embeddings, by default 1.
                 */
                inputs?: number;
                /**
                 * A file of prompts, from the config's folder.
                 */
                dataset?: string | number | boolean;
                /**
                 * A file of recorded requests to replay.
                 */
                trace?: string | number | boolean;
                /**
                 * How many times faster to replay the trace, by default 1.
                 */
                speed?: number;
                /**
                 * The unit of the trace's times, by default its source's.
                 */
                "time-unit"?: "s" | "ms" | "us" | "ns";
                /**
                 * Leaves out the longer prompts of a dataset or a trace.
                 */
                "max-prompt-tokens"?: number;
                /**
                 * The exact length of each answer, which the server must keep.
                 */
                "output-tokens"?: (number | {
                    /**
                     * For a range of lengths, the shortest.
                     */
                    min: number;
                    /**
                     * For a range of lengths, the longest.
                     */
                    max: number;
                }) | (number | {
                    /**
                     * For a range of lengths, the shortest.
                     */
                    min: number;
                    /**
                     * For a range of lengths, the longest.
                     */
                    max: number;
                })[];
                /**
                 * The most tokens in an answer, by default 256.
                 */
                "max-output-tokens"?: (number | {
                    /**
                     * For a range of lengths, the shortest.
                     */
                    min: number;
                    /**
                     * For a range of lengths, the longest.
                     */
                    max: number;
                }) | (number | {
                    /**
                     * For a range of lengths, the shortest.
                     */
                    min: number;
                    /**
                     * For a range of lengths, the longest.
                     */
                    max: number;
                })[];
                /**
                 * The seed for prompts, lengths and sampling, by default 0.
                 */
                seed?: number;
                /**
                 * The targets that a request must meet to count towards goodput.
                 */
                goodput?: {
                    /**
                     * The longest time to first token.
                     */
                    ttft?: string;
                    /**
                     * The longest time per output token.
                     */
                    tpot?: string;
                    /**
                     * The longest time for a whole answer.
                     */
                    latency?: string;
                };
                /**
                 * Checks that each reply must pass.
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
                 * Whether to compare the answers with the base's, by default true.
                 */
                "compare-answers"?: boolean;
                /**
                 * More fields for each request, where null removes one.
                 */
                "extra-body"?: {
                    [k: string]: unknown;
                };
            };
            /**
             * Releases a batch of llm requests at one moment.
             */
            cohort?: {
                /**
                 * The requests that are released together, by default the slots.
                 */
                jobs?: number;
                /**
                 * The requests that the server works on at once, by default as it reports.
                 */
                slots?: number;
                /**
                 * The tokens that all slots hold together, by default as the server reports.
                 */
                context?: number;
            };
            /**
             * The files, folders or globs to measure, from cwd, where a leading ! leaves files out.
             */
            size?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Compresses each file first, with gzip at level 9 or brotli at quality 11.
             */
            compress?: "gzip" | "brotli";
            /**
             * What to compare, each with its threshold, null or off, as in {latency.p90: 10%}.
             */
            gate?: {
                [k: string]: string | null;
            };
            /**
             * Fixed bounds, such as `latency.p95 < 200ms`.
             */
            limits?: string | string[];
            /**
             * Its former name, or several from the newest, so that it keeps its history; for another tool's results, `{NEW: OLD}`.
             */
            formerly?: ((string | number | boolean) | (string | number | boolean)[]) | {
                [k: string]: string | number | boolean | (string | number | boolean)[];
            };
            /**
             * Iterations, or a duration, that are not counted. By default, 3 runs of a command within 5s, or requests until latency is steady.
             */
            warmup?: number | string;
            /**
             * How many commands or requests to measure, over all connections. For a command, by default 30 within the budget.
             */
            iterations?: number;
            /**
             * How long to measure. With iterations, a cap. For http, by default 3s.
             */
            duration?: string;
            /**
             * The smallest change that matters, by default 5%. For another tool's results, a benchmark may give one for each glob of their names.
             */
            threshold?: string | {
                [k: string]: string;
            };
            /**
             * The time one benchmark may take when no count is set. By default 1m, or more for a large suite.
             */
            budget?: string;
            /**
             * The longest that one command or request may take. By default, 5m.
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
             * Files, folders or globs. A pull request that changes none of them is not measured.
             */
            paths?: (string | number | boolean) | (string | number | boolean)[];
            /**
             * Where commands run. By default, the config's folder.
             */
            cwd?: string | number | boolean;
            /**
             * What takes the profiles: auto (the default), node, perf, py-spy, jfr, none, or {file: PATH}.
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
