//! Collects the project's `tracing` spans from all threads.
//!
//! To time some work, write `trace_span!("label").in_scope(work)`. No subscriber exists until the
//! first call of [`take_spans`], and until then a span costs only a level check.

use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use tracing::span::{Attributes, Id};
use tracing::{Dispatch, Metadata, Subscriber};
use tracing_subscriber::layer::{Context, Layer, SubscriberExt};
use tracing_subscriber::registry::{LookupSpan, Registry};

/// The prefix of every module path in the workspace. Spans of dependencies are ignored.
const TARGET_PREFIX: &str = "black_eye";
/// Bounds memory use if [`take_spans`] stops being called. Further spans are discarded.
const MAX_PENDING_SPAN_COUNT: usize = 1 << 16;

#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub name: &'static str,
    pub start: Instant,
    pub duration: Duration,
    /// Nesting depth.
    pub depth: u8,
    pub thread: ThreadId,
}

/// Returns the spans that have ended on any thread since the last call, ordered by start time.
/// The first call installs the global `tracing` subscriber.
pub fn take_spans() -> Vec<Span> {
    static GLOBAL_COLLECTOR: LazyLock<SpanCollector> = LazyLock::new(|| {
        let collector = SpanCollector::default();
        if let Err(error) = tracing::dispatcher::set_global_default(collector.create_dispatch()) {
            log::warn!("CPU spans will not be recorded: {error}");
        }
        collector
    });

    GLOBAL_COLLECTOR.take_spans()
}

/// A layer that records one [`Span`] each time a thread exits a `tracing` span.
#[derive(Clone, Default)]
struct SpanCollector {
    pending_spans: Arc<Mutex<Vec<Span>>>,
}

/// The threads that are inside a span, each with the time at which it entered.
#[derive(Default)]
struct EntryTimes(Vec<(ThreadId, Instant)>);

impl SpanCollector {
    fn create_dispatch(&self) -> Dispatch {
        Registry::default().with(self.clone()).into()
    }

    fn take_spans(&self) -> Vec<Span> {
        let mut spans = self.lock_pending_spans().split_off(0);
        spans.sort_by_key(|span| (span.start, span.depth));
        spans
    }

    fn lock_pending_spans(&self) -> MutexGuard<'_, Vec<Span>> {
        self.pending_spans.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<S: Subscriber + for<'a> LookupSpan<'a>> Layer<S> for SpanCollector {
    /// The result is cached for each call site.
    fn enabled(&self, metadata: &Metadata, _: Context<S>) -> bool {
        metadata.is_span() && metadata.target().starts_with(TARGET_PREFIX)
    }

    fn on_new_span(&self, _: &Attributes, id: &Id, context: Context<S>) {
        if let Some(span) = context.span(id) {
            span.extensions_mut().insert(EntryTimes::default());
        }
    }

    fn on_enter(&self, id: &Id, context: Context<S>) {
        if let Some(span) = context.span(id)
            && let Some(EntryTimes(times)) = span.extensions_mut().get_mut()
        {
            times.push((thread::current().id(), Instant::now()));
        }
    }

    fn on_exit(&self, id: &Id, context: Context<S>) {
        let (end, thread) = (Instant::now(), thread::current().id());
        let Some(span) = context.span(id) else { return };
        let start = span.extensions_mut().get_mut().and_then(|EntryTimes(times)| {
            let index = times.iter().rposition(|&(entered_by, _)| entered_by == thread)?;
            Some(times.remove(index).1)
        });
        let depth = u8::try_from(span.scope().skip(1).count()).unwrap_or(u8::MAX);
        let mut pending_spans = self.lock_pending_spans();
        if let Some(start) = start
            && pending_spans.len() < MAX_PENDING_SPAN_COUNT
        {
            pending_spans.push(Span {
                name: span.name(),
                start,
                duration: end - start,
                depth,
                thread,
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use tracing::dispatcher::with_default;
    use tracing::trace_span;

    use super::*;

    /// Returns the spans of `work`. They are private to the calling test.
    fn collect_spans(work: impl FnOnce(&Dispatch)) -> Vec<Span> {
        let collector = SpanCollector::default();
        let dispatch = collector.create_dispatch();
        with_default(&dispatch, || work(&dispatch));
        let spans = collector.take_spans();
        assert!(collector.take_spans().is_empty());
        spans
    }

    fn list_names_and_depths(spans: &[Span]) -> Vec<(&str, u8)> {
        spans.iter().map(|span| (span.name, span.depth)).collect()
    }

    #[test]
    fn nested_spans_are_listed_outermost_first() {
        let spans = collect_spans(|_| {
            let _tick = trace_span!("tick").entered();
            trace_span!("minds").in_scope(|| ());
            trace_span!("physics").in_scope(|| ());
        });
        assert_eq!(list_names_and_depths(&spans), [("tick", 0), ("minds", 1), ("physics", 1)]);
        assert!(spans[0].duration >= spans[1].duration + spans[2].duration);
    }

    #[test]
    fn worker_thread_span_is_recorded_under_its_parent() {
        let spans = collect_spans(|dispatch| {
            let tick = trace_span!("tick");
            let run_job = || trace_span!(parent: &tick, "job").in_scope(|| ());
            tick.in_scope(|| {
                thread::scope(|scope| _ = scope.spawn(|| with_default(dispatch, run_job)))
            });
        });
        assert_eq!(list_names_and_depths(&spans), [("tick", 0), ("job", 1)]);
        assert_ne!(spans[0].thread, spans[1].thread);
    }

    #[test]
    fn spans_of_dependencies_are_ignored() {
        assert!(
            collect_spans(|_| trace_span!(target: "winit", "redraw").in_scope(|| ())).is_empty()
        );
    }

    #[test]
    fn global_collector_records_only_after_the_first_take() {
        trace_span!("before first take").in_scope(|| ());
        assert!(take_spans().iter().all(|span| span.name != "before first take"));
        let worker = thread::spawn(|| trace_span!("after first take").in_scope(|| ()));
        worker.join().expect("the thread does not panic");
        assert!(take_spans().iter().any(|span| span.name == "after first take"));
    }
}
