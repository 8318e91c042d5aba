use isles_signaling::rates::{Allowances, Bucket, Rate};
use isles_wire::Millis;

const THREE_THEN_ONE_A_SECOND: Rate = Rate { burst: 3, per_minute: 60 };

#[test]
fn tries_run_out_for_one_asker_and_come_back_with_time() {
    let mut tries = Allowances::new(THREE_THEN_ONE_A_SECOND);
    for _ in 0..3 {
        assert!(tries.has_left(&"Mina", Millis(0)));
        tries.spend("Mina", Millis(0));
    }
    assert!(!tries.has_left(&"Mina", Millis(999)));
    assert!(tries.has_left(&"Theo", Millis(999)));
    assert!(tries.has_left(&"Mina", Millis(1_000)));
}

#[test]
fn an_overdrawn_bucket_says_how_long_to_wait_and_saves_up_no_more_than_its_burst() {
    let mut bucket = Bucket::default();
    assert_eq!(bucket.spend(THREE_THEN_ONE_A_SECOND, 5, Millis(0)), Millis(2_000));
    assert_eq!(bucket.spend(THREE_THEN_ONE_A_SECOND, 4, Millis(3_600_000)), Millis(1_000));
}
