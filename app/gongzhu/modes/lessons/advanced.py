"""The later lessons: raising the stakes, and playing as a side."""

from gongzhu.base.messages import Message
from gongzhu.modes.lessons.steps import DealSetup, Expose, Lesson, Play, Say, WrongAnswer
from gongzhu.rules import MAINLAND, PARTNERS

EXPOSING = Lesson(
    "exposing",
    Message("Exposing"),
    "HA SQ DJ",
    DealSetup(
        (
            "S3 SQ H3 H8 H9 D4 DJ DQ DK DA C4 C8 CK",
            "S2 S4 S8 SA H2 H5 HQ D2 D5 D9 C2 C7 CQ",
            "S5 S9 SJ H4 HJ HK D3 D8 DT C5 C9 CJ CA",
            "S6 S7 ST SK H6 H7 HT HA D6 D7 C3 C6 CT",
        ),
        rules=MAINLAND,
    ),
    (
        Say(
            Message("Under Mainland rules you may expose ♥A, the Pig, the Sheep or the Transformer before play."),
            point_at="SQ DJ",
        ),
        Say(
            Message("An exposed card counts double, for whoever takes it. ♥A doubles every heart."),
            point_at="SQ DJ",
        ),
        Expose(
            Message("You hold the Pig and the Sheep. Click the one that you would like doubled, then Expose."),
            right="DJ",
            praise=Message("You hold every diamond above the Sheep, so nobody can catch it. It is now worth +200."),
            wrong=Message("That is allowed, but look at your diamonds: nobody can beat your Sheep. Double it!"),
            wrong_answers=(
                WrongAnswer(
                    "SQ",
                    Message("You had only one other spade, so two leads forced the Pig out. Exposed, it cost 200."),
                    then="S4 S5 S6 S3  S7 SQ S8 S9",
                ),
            ),
        ),
        Play(
            Message("An exposed card must sit out the first trick of its suit. Take this one with another diamond."),
            after="D5 D8 D6",
            point_at="DJ",
            right="DQ DK DA",
            praise=Message("Diamonds have now been led once, so the Sheep is free to play."),
            wrong=Message("♦8 took the trick, and the lead with it. Play a higher diamond."),
        ),
        Play(
            Message("It is your lead. Bring the Sheep home while the others still have diamonds."),
            point_at="DJ",
            right="DJ",
            replies="D2 D3 D7",
            praise=Message("Your exposed Sheep is worth +200."),
            wrong=Message("The Sheep scores nothing while it is in your hand. Lead it: nobody can beat it."),
        ),
    ),
    Message("Expose a card when you can decide who takes it. It must sit out the first trick of its suit."),
)

ALL_HEARTS = Lesson(
    "all-hearts",
    Message("All Hearts"),
    "H2 H5 H9 HQ HA",
    DealSetup(
        (
            "S3 S6 S9 H5 HQ HK HA D3 D6 D9 C4 C8 CK",
            "S2 S5 ST H2 H6 HJ D2 D5 DQ C2 C5 C9 CJ",
            "S4 S8 SQ H3 H7 H9 D4 D8 DT DK CT CQ CA",
            "S7 SJ SK SA H4 H8 HT D7 DJ DA C3 C6 C7",
        ),
        leader=0,
        played="HA H2 H3 H4  HK H6 H7 H8",
    ),
    (
        Say(
            Message("You have taken eight hearts, for −126. But whoever takes all 13 scores +200 instead."),
            point_at="HA HK H8 H7 H6 H4 H3 H2",
        ),
        Play(
            Message("You hold two more, and the others hold ♥J, ♥10 and ♥9. Which card will bring those in?"),
            point_at="H5 HQ",
            right="HQ",
            replies="HJ H9 HT",
            praise=Message("That makes twelve. Your score looks dreadful, but only one heart is left."),
            wrong=Message("That brought in no hearts. While the lead is yours, lead one that nobody can beat."),
            wrong_answers=(
                WrongAnswer("H5", Message("♥J took the trick. Now you cannot have all 13, and your −126 stands.")),
            ),
        ),
        Play(
            Message("Nobody else has a heart, so even a low one takes the trick. Finish the job."),
            point_at="H5",
            right="H5",
            replies="C2 D4 C3",
            praise=Message("All Hearts! Your −200 has turned into +200."),
            wrong=Message("♥5 counts only once you take it in a trick. Lead it now, while you can."),
        ),
        Say(Message("Under Classic rules the Pig and the Sheep now change colours: the Pig is +100, the Sheep −100.")),
    ),
    Message("All 13 hearts score +200. If someone else is collecting them, take one to stop them."),
)

PLAYING_AS_PARTNERS = Lesson(
    "partners",
    Message("Partners"),
    "SK HK",
    DealSetup(
        (
            "S3 S6 S9 SJ SQ H8 HJ HK D2 D3 D6 D9 DJ",
            "S2 S5 ST H2 H5 HQ D5 DQ C2 C5 C7 C9 CJ",
            "S4 S8 SK H3 H4 H9 D4 D8 DA C4 C8 CQ CA",
            "S7 SA H6 H7 HT HA D7 DT DK C3 C6 CT CK",
        ),
        rules=PARTNERS,
    ),
    (
        Say(Message("Under Partners rules the player opposite is on your side, and your two scores are added.")),
        Play(
            Message("Your partner is winning this trick with ♦A. Add something good to it."),
            after="D5 DA D7",
            point_at="DA",
            right="DJ",
            praise=Message("Your partner took the Sheep: +100 for your side."),
            wrong=Message("Your partner's ace took nothing, and the other side may still catch your Sheep."),
        ),
        Play(
            Message("Your partner is winning again, with ♣A. You have no clubs, so choose what to give."),
            after="CA C3",
            point_at="CA",
            right="D2 D3 D6 D9 S3 S6 S9 SJ",
            replies="C2",
            praise=Message("That card cost your partner nothing."),
            wrong=Message("Your partner had to take that, so it counts against your own side."),
        ),
        Play(
            Message("Now the other side is winning, with ♣K. Give them your worst."),
            after="C4 CK",
            point_at="CK",
            right="SQ",
            replies="C7",
            praise=Message("The Pig went to the other side: −100 for them."),
            wrong=Message("You still hold the Pig, and no card would have cost them more."),
        ),
    ),
    Message("See who is winning the trick: the Sheep is for your partner, and the Pig for the other side."),
)
