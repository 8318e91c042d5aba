use isles_signaling::DeviceKey;
use isles_signaling::keys::{Pass, PeerKey, PublicKey, Signature};
use isles_wire::PlayerId;
use libp2p::identity::ed25519::{Keypair, SecretKey};

pub const KEEPER: [u8; 32] = [9; 32];

pub fn public(seed: [u8; 32]) -> PublicKey {
    PeerKey::from_seed(seed).public()
}

pub fn mina_s_pass() -> Pass {
    let keeper = Keypair::from(SecretKey::try_from_bytes(KEEPER).unwrap());
    let player = DeviceKey::from_seed([1; 32]).player();
    Pass::issue(public([2; 32]), player, "민아".into(), |bytes| Signature(keeper.sign(bytes)))
}

#[test]
fn a_pass_is_good_only_under_the_keeper_that_signed_it() {
    assert!(mina_s_pass().is_signed_by(public(KEEPER)));
    assert!(!mina_s_pass().is_signed_by(public([8; 32])));
}

#[test]
fn a_pass_with_any_field_changed_is_refused() {
    let changes: [fn(&mut Pass); 3] =
        [|pass| pass.name.push('!'), |pass| pass.player = PlayerId([7; 16]), |pass| pass.peer = public([3; 32])];
    for change in changes {
        let mut pass = mina_s_pass();
        change(&mut pass);
        assert!(!pass.is_signed_by(public(KEEPER)));
    }
}

#[test]
fn a_voucher_names_its_player_only_for_the_page_that_it_was_made_for() {
    let device = DeviceKey::from_seed([1; 32]);
    let voucher = device.vouch_for(public([2; 32]));
    assert_eq!(voucher.player_behind(public([2; 32])), Some(device.player()));
    assert_eq!(voucher.player_behind(public([3; 32])), None);
}
