//! The simulation on several threads.

use super::*;

#[test]
fn state_hash_is_independent_of_thread_count() {
    let simulate_riot = || {
        let setup =
            Setup { goal: Goal::Sandbox, patron_count: 32, is_riot: true, ..Setup::default() };
        let mut fixture = BrawlFixture::new(&setup, 1);
        fixture.advance_seconds(6.0);
        assert!(
            fixture.event_count(EventKind::Hit) > 0,
            "no hit landed: {:?}",
            fixture.event_counts
        );
        fixture.brawl.state_hash()
    };
    let hashes = [1, 2, 5].map(|thread_count| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(thread_count).build();
        pool.expect("the thread pool starts").install(simulate_riot)
    });
    assert_eq!(hashes, [hashes[0]; 3]);
}
