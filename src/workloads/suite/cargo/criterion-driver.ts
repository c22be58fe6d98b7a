// Criterion cannot be told how often to call a case. Its flags for times lose to a group's own settings, and version
// 0.3 takes whole seconds. So it is compiled with one more module, which takes each case in place of its sampling and
// analysis. The loop that is timed stays Criterion's own. The module speaks the protocol of ../resident.ts.
import { SOCKET_VARIABLE } from '../resident.ts';

/** A statement of `analysis::common`, in every version from 0.3.0 to 0.8. */
export const HOOKED_LINE = 'criterion.report.benchmark_start(id, report_context);';
export const HOOK =
  'if crate::pacenote::take(id.as_title(), config, routine, \\&criterion.measurement, parameter, \\&throughput) { return; }';

/** For sed. Criterion's own clock gets a mark on each side of it, so that a count leaves out the set-up of a batch too. */
export const MARKING = [
  's/^ *Instant::now()$/crate::pacenote::mark(); &/',
  's/^ *i.elapsed()$/let spent = &; crate::pacenote::mark(); spent/',
].join('; ');

/** Only a program with the module holds this text. */
export const DRIVER_SIGN = 'Pacenote no longer answers Criterion.';
/** With this variable, each case is only printed, after `LISTED`. */
export const LIST_VARIABLE = 'PACENOTE_LIST';
export const LISTED = 'pacenote-case ';

/** A case's key is its title in hexadecimal, a dash, and how many cases had that title before. */
export function titleOf(key: string): string {
  return Buffer.from(key.split('-')[0] ?? '', 'hex').toString();
}

export const DRIVER: string = String.raw`
mod pacenote {
    use crate::benchmark::BenchmarkConfig;
    use crate::measurement::Measurement;
    use crate::routine::Routine;
    use crate::Throughput;
    use std::cell::RefCell;
    use std::collections::HashMap;
    use std::io::{BufRead, BufReader, Write};
    use std::os::unix::net::UnixStream;
    use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
    use std::time::{Duration, Instant};

    /// Short samples keep a batch's inputs in the cache, and their median leaves out those that were disturbed.
    const SAMPLES_IN_A_PAIR: f64 = 200.0;
    /// A case's own set-up runs for each sample, so a run may end early, at this multiple of its time.
    const MOST_OVERRUN: f64 = 5.0;

    #[derive(Default)]
    struct Session {
        socket: Option<BufReader<UnixStream>>,
        titles: HashMap<String, u32>,
        has_ended: bool,
    }

    thread_local!(static SESSION: RefCell<Session> = RefCell::default());

    impl Session {
        fn send(&mut self, kind: &str, fields: &str) {
            let socket = self.socket.get_or_insert_with(|| {
                let path = std::env::var_os("${SOCKET_VARIABLE}").unwrap_or_default();
                BufReader::new(UnixStream::connect(path).expect("${DRIVER_SIGN}"))
            });
            let line = format!("{{\"type\":\"{}\"{}}}\n", kind, fields);
            socket.get_mut().write_all(line.as_bytes()).expect("${DRIVER_SIGN}");
        }

        fn ask(&mut self, kind: &str) -> String {
            self.send(kind, "");
            let mut line = String::new();
            self.socket.as_mut().unwrap().read_line(&mut line).expect("${DRIVER_SIGN}");
            line
        }
    }

    /// No value that Pacenote sends holds punctuation of JSON.
    fn field<'a>(message: &'a str, name: &str) -> Option<&'a str> {
        let mut words = message.split(|c| "{}\":,".contains(c)).filter(|word| !word.is_empty());
        words.find(|word| *word == name)?;
        words.next()
    }

    fn hex(text: &str) -> String {
        text.bytes().map(|byte| format!("{:02x}", byte)).collect()
    }

    static IS_COUNTING: AtomicBool = AtomicBool::new(false);

    pub(crate) fn mark() {
        extern "C" {
            fn getpriority(which: u32, who: u32) -> i32;
        }
        if IS_COUNTING.load(Relaxed) {
            unsafe { getpriority(0, 0) };
        }
    }

    type Stopwatch = (extern "C" fn(bool), extern "C" fn(&mut [f64; 3]) -> bool);

    #[cfg(target_os = "linux")]
    fn stopwatch() -> Option<Stopwatch> {
        extern "C" {
            fn dlsym(handle: usize, name: *const u8) -> usize;
        }
        unsafe {
            match (dlsym(0, b"pacenote_begin\0".as_ptr()), dlsym(0, b"pacenote_end\0".as_ptr())) {
                (0, _) | (_, 0) => None,
                (begin, end) => Some((std::mem::transmute(begin), std::mem::transmute(end))),
            }
        }
    }

    #[cfg(not(target_os = "linux"))]
    fn stopwatch() -> Option<Stopwatch> {
        None
    }

    fn rates(throughput: &Option<Throughput>) -> Vec<Throughput> {
        match throughput {
            #[cfg(pacenote_two_rates)]
            Some(Throughput::ElementsAndBytes { elements, bytes }) => {
                vec![Throughput::Elements(*elements), Throughput::Bytes(*bytes)]
            }
            _ => throughput.iter().cloned().collect(),
        }
    }

    fn figures<M: Measurement>(measurement: &M, value: f64, throughput: &Option<Throughput>) -> String {
        let formatter = measurement.formatter();
        let mut shown = vec![hex(&formatter.format_value(value))];
        shown.extend(rates(throughput).iter().map(|rate| hex(&formatter.format_throughput(rate, value))));
        let mut plain = [value];
        let unit = hex(formatter.scale_for_machines(&mut plain));
        format!(",\"shown\":{:?},\"value\":\"{}\",\"unit\":\"{}\"", shown, plain[0], unit)
    }

    /// Serves one case for as long as Pacenote asks for it. False when the program was started by someone else.
    pub(crate) fn take<M: Measurement, T: PARAMETER_BOUND>(
        title: &str,
        config: &BenchmarkConfig,
        routine: &mut dyn Routine<M, T>,
        measurement: &M,
        parameter: &T,
        throughput: &Option<Throughput>,
    ) -> bool {
        let is_listing = std::env::var_os("${LIST_VARIABLE}").is_some();
        if !is_listing && std::env::var_os("${SOCKET_VARIABLE}").is_none() {
            return false;
        }
        SESSION.with(|session| {
            let mut session = session.borrow_mut();
            let namesakes = session.titles.entry(title.to_owned()).or_insert(0);
            let key = format!("{}-{}", hex(title), namesakes);
            *namesakes += 1;
            if is_listing {
                return println!("\n${LISTED}{}", key);
            }
            let mut is_warm = false;
            while !session.has_ended {
                let order = session.ask("next");
                session.has_ended = field(&order, "type") != Some("run");
                if session.has_ended {
                    return;
                }
                if field(&order, "name") != Some(&key) {
                    return session.send("pass", "");
                }
                let number = |name| field(&order, name).and_then(|word| word.parse::<f64>().ok());
                let (seconds, given) = (number("seconds").unwrap_or(0.0), number("operations"));
                let calls = given.unwrap_or_else(|| {
                    // The first call may fill a cache.
                    routine.bench(measurement, &[1], parameter);
                    let (nanos, calls) = routine.warm_up(measurement, Duration::from_secs_f64(seconds / 8.0), parameter);
                    (seconds * 1e9 * calls as f64 / nanos as f64).round().max(1.0)
                });
                if field(&order, "purpose") == Some("count") {
                    routine.bench(measurement, &[1], parameter);
                    IS_COUNTING.store(true, Relaxed);
                    let value = routine.bench(measurement, &[calls as u64], parameter)[0] / calls;
                    IS_COUNTING.store(false, Relaxed);
                    let fields = format!(",\"planned\":{0},\"calls\":{0}", calls);
                    session.send("done", &(fields + &figures(measurement, value, throughput)));
                    continue;
                }
                let is_pair = field(&order, "purpose") == Some("pair");
                // Alone, a sample is as long as Criterion's own, since the time of a call can depend on that.
                let own_length = config.measurement_time.as_secs_f64() / config.sample_size as f64;
                let count = if is_pair { SAMPLES_IN_A_PAIR } else { (seconds / own_length).round().max(1.0) };
                let size = (calls / count).ceil();
                let mut sample = |share: f64| {
                    let (start, mut values) = (Instant::now(), vec![]);
                    loop {
                        values.push(routine.bench(measurement, &[size as u64], parameter)[0] / size);
                        let is_late = start.elapsed().as_secs_f64() > seconds * share * MOST_OVERRUN;
                        if is_late || values.len() as f64 * size >= calls * share {
                            return values;
                        }
                    }
                };
                if !is_warm && given.is_some() {
                    sample(0.1);
                }
                is_warm = true;
                let stopwatch = stopwatch();
                session.ask("ready");
                if let Some((begin, _)) = stopwatch {
                    begin(is_pair);
                }
                let mut values = sample(1.0);
                let mut spent = [0.0; 3];
                let mut fields = format!(",\"planned\":{},\"calls\":{}", calls, values.len() as f64 * size);
                if stopwatch.map_or(false, |(_, end)| end(&mut spent)) {
                    fields += &format!(",\"spent\":{:?}", spent);
                }
                values.sort_by(|a, b| a.partial_cmp(b).unwrap_or(std::cmp::Ordering::Equal));
                let mean = values.iter().sum::<f64>() / values.len() as f64;
                let value = if is_pair { values[values.len() / 2] } else { mean };
                session.send("done", &(fields + &figures(measurement, value, throughput)));
            }
        });
        true
    }
}
`;
