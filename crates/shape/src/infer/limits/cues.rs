//! Wordings that promise a regularity, deny one, or hint at the layout.

use lazy_regex::regex;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    Distinct,
    MayRepeat,
    Sorted,
    Unsorted,
    Permutation,
    Graph,
    Tree,
    Parents,
    Binary,
    Connected,
    Disconnected,
    Directed,
    Undirected,
    Acyclic,
    Cyclic,
    NoLoops,
    Loops,
    Interval,
    Reachable,
    Unreachable,
    Symmetric,
    Balanced,
    Alphabet,
    Parity,
    Grid,
    Spaces,
    Commands,
    Cases,
    Sentinel,
    UntilEnd,
    EmptyLine,
    Condition,
    ManyAnswers,
}

impl Cue {
    pub fn is_in(self, text: &str) -> bool {
        let pattern = match self {
            Self::Distinct if Self::MayRepeat.is_in(text) => return false,
            Self::Distinct => regex!(
                "(?i)서로 ?다[른르릅]|(?:모두|각각|전부) 다[른르릅]|(?:중복|겹치)[^.]{0,40}(?:않|없)|(?:같은|같지|동일한|두 번|여러 번)[^.]{0,60}(?:않|없)|한 번(?:씩|만)|유일|고유|(?:최대|많아야) (?:한|하나|1) ?개|하나뿐|distinct|unique|different|no (?:two|duplicate|multiple|repeated)|at most one"
            ),
            Self::MayRepeat => regex!(
                "(?i)(?:중복|같은|같을|동일한|여러 ?(?:번|개)|두 번|둘 이상|2개 이상|하나가 아닐|겹칠|동명이인)[^.]{0,40}(?:수(?:도|가)? 있|가능|허용[된됩])|(?:may|can|might)[a-z ]* (?:repeat|duplicate|multiple|same|equal|more than once)|not necessarily (?:distinct|unique|different)"
            ),
            Self::Sorted if Self::Unsorted.is_in(text) => return false,
            Self::Sorted => regex!(
                "(?i)[오내][름림] ?차순|정렬(?:되|된|돼)|(?:증가|감소)하는 순|시간 ?순|[작큰]은? (?:것|수)부터|sorted|(?:in|de)creasing|(?:a|de)scending"
            ),
            Self::Unsorted => regex!(
                "(?i)정렬[^.]{0,20}(?:않|없|아[니닐닙])|(?:임의의|무작위|아무) 순서|순서[^.]{0,12}(?:상관|관계) ?없|(?:any|arbitrary|random) order|not (?:necessarily )?sorted|unsorted"
            ),
            Self::EmptyLine => regex!("(?i)빈 ?줄|공백 ?줄|(?:blank|empty) line"),
            Self::Permutation => regex!("(?i)순열|한 번씩|permutation"),
            Self::Graph => regex!(
                "(?i)그래프|간선|정점|노드|트리|도로|연결|친구|관계|노선|버스|다리|통로|네트워크|선행|잇는|배편|항공편|사이클|[양단]방향|cycle|edge|vert|node|graph|tree|road|wire|link|path"
            ),
            Self::Tree => regex!(r"(?i)트리|\btree"),
            Self::Parents => regex!("(?i)부모|자식|상사|parent|child"),
            Self::Binary => regex!("(?i)이진 ?트리|binary tree"),
            Self::Connected if Self::Disconnected.is_in(text) => return false,
            Self::Connected => regex!(
                "(?i)연결 ?그래프|(?:모든|임의의|어떤|어느|항상)[^.]{0,60}(?:연결되|경로가 (?:항상 )?(?:있|존재)|이동할 수 있|갈 수 있|도달)|is connected|connected graph"
            ),
            Self::Disconnected => regex!(
                "(?i)연결[^.]{0,24}(?:않을|아닐|않은 경우|보장[^.]{0,9}[않없])|연결 요소|not (?:necessarily |be )?connected|disconnected|components"
            ),
            Self::Directed if Self::Undirected.is_in(text) => return false,
            Self::Directed => regex!(
                "(?i)단방향|방향 ?그래프|방향(?:이|성이) 있|일방|에서 [A-Za-z]번?[가-힣 ]{0,4}로 가는|directed|one-way"
            ),
            Self::Undirected => regex!(
                "(?i)양방향|무방향|무향|방향(?:이|성이)? ?없|양 ?끝|연결(?:하는|된) 두|서로 연결|undirected|bidirectional|two-way"
            ),
            Self::Acyclic => regex!(
                "(?i)(?:사이클|순환|모순)[^.]{0,30}(?:없|않)|비순환|DAG|선행|선수 과목|먼저|앞에 서|acyclic|no cycle"
            ),
            Self::Cyclic => {
                regex!("(?i)(?:사이클|순환)[^.]{0,20}수(?:도)? 있|(?:may|can)[a-z ]* cycle")
            }
            Self::NoLoops => regex!("(?i)자기 ?자신[^.]{0,40}(?:없|않)|no self"),
            Self::Loops => regex!(
                "(?i)(?:자기 ?자신|루프|[와과] [^ ]+[은는이가] 같을)[^.]{0,30}수(?:도)? 있|(?:may|can)[a-z ]* (?:self-?)?loops"
            ),
            Self::Interval => {
                regex!(
                    "(?i)구간|시작|끝나는|종료|진입|[^줄행]부터|왼쪽|interval|segment|range|start"
                )
            }
            Self::Reachable if Self::Unreachable.is_in(text) => return false,
            Self::Reachable => regex!(
                "(?i)(?:이동할|도착할|도달할|갈) 수 있는 (?:경우|입력)|항상[^.]{0,40}(?:이동|도착|도달|경로)|경로[가는] (?:항상|반드시)|always[a-z ]* (?:path|reach)|path (?:always )?exists"
            ),
            Self::Unreachable => regex!(
                "(?i)(?:없[으다는을]|불가능)[^.]{0,30}(?:-1|INF)|-1[을를] (?:출력|return|반환)|(?:print|return|output) -1"
            ),
            Self::Symmetric => regex!(r"(?i)대칭|symmetric|(\w+)__each ?(?:=|와|과) ?\w+__each"),
            Self::Balanced => {
                regex!("(?i)올바른 괄호[^.]{0,20}(?:만|이다|입니다)|balanced|well-formed")
            }
            Self::Alphabet => regex!(
                "(?i)[소대]문자|알파벳|영문|(?:이루어|구성)[져지진되된돼]|(?:중 하나|또는)[^.]{0,9}(?:이다|입니다)|(?:lower|upper)-? ?case|consists? (?:only )?of|letters|either"
            ),
            Self::Parity => regex!(r"(?i)홀수|짝수|의 배수|\bodd\b|\beven\b|multiple of"),
            Self::Grid => regex!(
                r"(?i)지도|격자|행렬|보드|미로|칸|세로|가로|\b[A-Za-z] ?[*xX] ?[A-Za-z]\b|grid|board|matrix|maze|\bmap"
            ),
            Self::Spaces => regex!(
                "(?i)공백[^.,구사]{0,12}(?:이루어|구성|포함)|공백, |문장|띄어쓰기|sentence|and spaces"
            ),
            Self::Commands => {
                regex!("(?i)명령|연산|쿼리|질의|[01-3]인 경우|command|quer|operation")
            }
            Self::Cases => regex!("(?i)테스트 ?(?:케이스|데이터)|테스트의|test ?cases?"),
            Self::Sentinel => regex!(
                "(?i)(?:마지막|입력의 끝|종료)[^.]{0,40}(?:0|-1|'.')|(?:0|-1)[^.]{0,30}(?:종료|끝)|terminate|ends with|last line"
            ),
            Self::UntilEnd => regex!(
                "(?i)EOF|파일의 끝|입력이 끝날 때|여러 (?:개의 테스트|줄)|end of (?:file|input)"
            ),
            Self::Condition => {
                regex!(r"(?i)경우|[이라다으]면|일 때|테스트|점\)|\bif\b|\bwhen\b|subtask")
            }
            Self::ManyAnswers => regex!(
                r"(?i)아무 ?(?:거나|것이나)|그 ?중 (?:아무|하나[만를]|한 ?가지)|(?:어느|어떤) (?:것을|것이든|답을)[^.]{0,12}(?:도|든) |스페셜 ?저지|special judge|(?:print|output|return) any|any (?:one )?of them|any (?:valid|such) "
            ),
        };
        pattern.is_match(text)
    }
}

/// Where a sentence moves on to another part of the input: "the second line", "the next N lines".
pub(super) fn line_references(text: &str) -> impl Iterator<Item = usize> {
    let reference = regex!(
        r"(?i)(?:첫|[둘셋넷]째|다섯째|(?:두|세|네|다섯) ?번째|\d ?번째|다음|이어서|이어지는|이후|그 ?뒤|마지막)(?: ?째| ?번째)?[^.,가-힣]{0,9}(?:개의? ?)?(?:줄|행)(?:까지|에는 0)?|(?:first|second|third|next|following|last|then)[^.,]{0,12} lines?"
    );
    let starts = reference.find_iter(text).filter(|found| !found.as_str().ends_with(['지', '0']));
    // "From the next line, N lines" is one part.
    let mut end = None;
    starts
        .filter(move |found| end.replace(found.end()).is_none_or(|end| found.start() > end + 12))
        .map(|found| found.start())
}
