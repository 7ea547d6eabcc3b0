### Simplified Chinese. This translation is machine-made. en.ftl says what each message is for.

## The language itself

language-name = 简体中文
direction = ltr
sentences = { $first }{ $second }
clauses = { $first }；{ $second }
title = { $name }

## Pieces

piece-rook = 车
piece-bishop = 象
piece-queen = 皇后
piece-king = 国王
piece-knight = 马
piece-pawn = 兵
piece-pook = 车兵
piece-amazon = 亚马逊
piece-superqueen = 超级皇后
piece-chancellor = 首相
piece-empress = 女皇
piece-archbishop = 大主教
piece-princess = 公主
piece-nightrider = 夜骑士
piece-centaur = 半人马
piece-wazir = 维齐尔
piece-ferz = 士
piece-alfil = 古象
piece-dabbaba = 达巴巴
piece-camel = 骆驼
piece-zebra = 斑马
piece-giraffe = 长颈鹿
piece-crown = 王冠
piece-any = 棋子
custom-piece = “{ $name }”棋子

## Parts that other messages share

size = { $rows }×{ $columns }
squares = { $count } 个格子
# The form "spaced" follows a Han character, so it has a space only before a digit.
pieces =
    { $form ->
        [spaced] { " " }{ $count } 个{ $piece }
       *[one] { $count } 个{ $piece }
    }
pieces-to-add =
    { $hasGiven ->
        [yes] 再放 { pieces }
       *[no] 放 { pieces }
    }
at-peace =
    { $hasRegions ->
        [yes] 棋子互不攻击，且每个区域最多一个
       *[no] 棋子互不攻击
    }
covering = { to-cover }
to-cover =
    { $goal ->
        [cover-total] 攻击到每个格子，包括有棋子的格子
        [cover-independent] 覆盖整个棋盘，且棋子互不攻击
       *[cover] 覆盖整个棋盘
    }

## Sets of squares

noun-row =
    { $coordinates ->
        [algebraic]
            { $form ->
                [counted] 条横线
               *[one] 横线
            }
       *[numbers] 行
    }
noun-column =
    { $coordinates ->
        [algebraic]
            { $form ->
                [counted] 条直线
               *[one] 直线
            }
       *[numbers] 列
    }
noun-region =
    { $form ->
        [counted] 个区域
       *[one] 区域
    }
noun-diagonal =
    { $form ->
        [counted] 条斜线
       *[one] 斜线
    }
noun-group = 组
noun-other-group = 个其他的组
noun-block = 个方块
noun-line = 条线
noun-row-segment =
    { $form ->
        [counted] 个行段
       *[one] 行段
    }
noun-column-segment =
    { $form ->
        [counted] 个列段
       *[one] 列段
    }
noun-pair = 对格子
# The form "noun" leaves out the number, and keeps the measure word.
counted =
    { $form ->
        [noun] { FORM($noun, "counted") }
        [spaced] { " " }{ $count } { FORM($noun, "counted") }
       *[one] { $count } { FORM($noun, "counted") }
    }
the-counted =
    { $count ->
        [1] 图中的这{ FORM($noun, "counted") }
       *[other] 图中的 { $count } { FORM($noun, "counted") }
    }
# Intl puts no spaces around 和, so a list has none around it either.
named-row =
    { $count ->
        [1] 第 { $labels } { $noun }
       *[other] 第{ $labels }{ $noun }
    }
named-column =
    { $coordinates ->
        [algebraic] { $labels } 线
       *[numbers] { named-row }
    }
named-region = { $noun } { $labels }
coloured-regions = { $colours }区域
named-diagonal = 斜线 { $from }–{ $to }
colour-red = 红色
colour-blue = 蓝色
colour-green = 绿色
colour-yellow = 黄色
colour-purple = 紫色
colour-orange = 橙色
colour-brown = 棕色
colour-grey = 灰色
colour-turquoise = 青色
colour-pink = 粉色
colour-lime = 黄绿色
colour-navy = 深蓝色

## Every mode

surface-note =
    { $surface ->
        [torus] 环面：相对的两边相连。
       *[cylinder] 柱面：左右两边相连。
    }
conflict-attack = { $attacker } 上的棋子攻击 { $target } 上的棋子。
conflict-region = { $attacker } 和 { $target } 上的棋子都位于{ $region }。
not-set-up = 无法设置这个棋盘。{ $cause }
not-changed = 无法更改这个棋盘。{ $cause }
browsers = Chrome { $chrome }、Firefox { $firefox }、Safari { $safari } 或更高版本
old-browser = 这个棋盘需要较新的浏览器：{ $browsers }。
strict-policy = 无法绘制这个棋盘，因为页面的安全策略不允许可信类型 lit-html。
cancel = 取消
stop = 停止
search-further = 继续搜索
counting = 正在计数
step-back = 上一步
step-forward = 下一步
step = 步骤
position-of-total = { $position } / { $total }
position = { $position }
go-to-number = 跳到序号
previous-page = 上一页
next-page = 下一页
page-of-pieces = { $piece }：第 { $first } 至 { $last } 个，共 { $total } 个
page-of-attacks = { $caption }。格子：第 { $first } 至 { $last } 个，共 { $total } 个
zoom-in = 放大
zoom-out = 缩小
pan =
    { $way ->
        [left] 向左平移
        [up] 向上平移
        [down] 向下平移
       *[right] 向右平移
    }

## The most that fit (pack), and the fewest that cover

solving = 正在求解
pack-why = 为什么不能更多？
cover-why = 为什么不能更少？
pack-finishing = 这已是最多。正在收尾
cover-finishing = 这已是最少。正在收尾
pack-searching = 正在尝试放更多棋子。最多不超过 { $bound } 个
cover-searching = 正在尝试用更少的棋子。至少需要 { $bound } 个
pack-answer =
    { $hasGiven ->
        [yes]
            { $isProved ->
                [yes] 最多还能放 { pieces }。
               *[no] 至少还能放 { pieces }。
            }
       *[no]
            { $isProved ->
                [yes] 最多能放 { pieces }。
               *[no] 至少能放 { pieces }。
            }
    }
cover-answer = { pieces-to-add }就能{ covering }。
pack-nothing =
    { $hasGiven ->
        [yes] 再也放不下{ $piece }了。
       *[no] 一个{ $piece }也放不下。
    }
cover-nothing = 每个格子都已被覆盖。
pack-stopped = 搜索已停止，尚未得到证明。已知不会超过 { $bound } 个。
cover-stopped = 搜索已停止，尚未得到证明。已知至少需要 { $bound } 个。
pack-searched = 没有找到简单的图示。穷举搜索了 { $positions } 个局面，证明放不下 { $count } 个。
cover-searched = 为什么 { $count } 个不够，没有已知的简短理由。只能靠搜索来证明：计算机试遍了所有放法。
proof-by-groups = { $count } 组格子包含了所有可用格，每组最多放一个{ $piece }，所以放不下 { $need } 个。
proof-by-witnesses =
    { $count ->
        [1] 不添加棋子，高亮的格子就不会被覆盖。
       *[other] { $count } 个高亮的格子都必须被覆盖。任何一个{ $piece }都无法同时覆盖其中两格，所以每格各需一个{ $piece }。
    }

## An argument that no more fit

argument-suppose = 假设能放 { $need } 个。
suppose-fit =
    { $hasGiven ->
        [yes] 假设还能放 { pieces }。
       *[no] 假设能放 { pieces }。
    }
suppose-more = 假设在你的棋子之外还能放 { $count } 个。
most-proved =
    { $isMore ->
        [yes] 所以无法再放 { $need } 个，最多是 { $most } 个。
       *[no] 所以放不下 { $need } 个，最多是 { $most } 个。
    }
too-few-proved = 所以无法再放 { $need } 个。
end-of-cases = { $count } 种情形中必有一种成立，但每一种都行不通。
end-of-patches = 每一片都已证明，加起来最多只能放 { $most } 个。
end-of-run = 从这个假设出发别无选择，最后走进了死路。
lines-needy =
    { $isMore ->
        [yes] 还要把 { pieces }放进尚有可用格的 { $lines }，{ one-in-each }。
       *[no] 要把 { pieces }放进尚有可用格的 { $lines }，{ one-in-each }。
    }
one-in-each =
    { $areNamed ->
        [yes] 所以每处都必须有一个
       *[no] 而每处都放不下两个，所以每处都必须有一个
    }
line-cases = { $line }有 { $count } 个可用的格子：逐个来试。
line-squares = { $line }只有 { $squares }。
line-forced = { $line }只剩 { $square }，所以{ $piece }只能放在那里。
lines-forced = 这几步别无选择：{ $moves }。
line-then =
    { $isFirst ->
        [yes] { $line }只剩 { $square }
       *[no] 然后{ $line }只剩 { $square }
    }
line-starved = { $line }必须有一个{ $piece }，却已经没有可用的格子了。
regions-crowded =
    { $count ->
        [1] { regions-needy }但{ $regions }的可用格全在{ $holders }中，那里只能放一个。
       *[other] { regions-needy }但{ $regions }的可用格全在{ $holders }中，那里一共只能放 { $count } 个。
    }
regions-needy =
    { $isMore ->
        [yes] 每个区域最多一个{ $piece }，所以再放 { $need } 个就要用上全部 { $need } 个尚有可用格的区域。
       *[no] 每个区域最多一个{ $piece }，所以放 { $need } 个就要用上全部 { $need } 个区域。
    }
needed-then = 那么还需要 { $need } 个。
patch-alike = 只看其中一片；另有 { $count } 片与它完全相同。
patch-alone = 单看第 { $index } 片（共 { $count } 片）。
patch-question = 它放得下 { pieces }吗？
case = 情形 { $index }（共 { $count } 种）：{ $piece }放在 { $squares }。
case-within = 情形 { $number }（{ $count } 种中的第 { $index } 种）：{ $piece }放在{ $squares }。
after-forced = 接着被迫放在 { $squares }。
case-fails = 所以情形 { $number } 行不通。
cases-fail = 所以情形 { $number } 行不通，整个情形 { $outer } 也就行不通。
patch-fails = 所以这一片最多放 { $count } 个。
one-piece =
    { $isCut ->
        [yes] 再放一个{ $piece }
       *[no] 放一个{ $piece }
    }
free-squares =
    { $except ->
        [case] 除了标数字的，所有可用格
        [cases] 除了标数字的，所有可用格
        [patches] 在框出的各片之外，所有可用格
       *[none] 所有可用格
    }
since-clash =
    { $clash ->
        [attack] ，因为放两个就会互相攻击
        [either] ，因为放两个就会互相攻击或同在一个区域
       *[none] { "" }
    }
groups-hold =
    { $count ->
        [1] { free-squares }都在{ $names }中，那里最多{ one-piece }{ since-clash }。
       *[other] { free-squares }都在{ $names }中，每处最多{ one-piece }{ since-clash }。
    }
groups-threaded = 连在一起的点是一组。
patches-hold =
    { $isAll ->
        [yes] 所有可用格都在框出的 { $count } 片中。每片能放的棋子数都不超过所标的数字，后面的步骤会说明原因。
       *[no] 框出的 { $count } 片中，每片能放的棋子数都不超过所标的数字，后面的步骤会说明原因。
    }
too-little-room =
    { $isMore ->
        [yes] 这样最多只能放 { $most } 个，而还需要 { $need } 个。
       *[no] 这样最多只能放 { $most } 个。
    }
cases-follow =
    { $count ->
        [1] 这些位置最多只能放 { $most } 个，所以 { $need } 个之中必有一个在标了数字的格子上。
       *[other] 这些位置最多只能放 { $most } 个，所以 { $need } 个之中必有一个在标了数字的格子上。逐个来试。
    }
none-left = 还需要 { $need } 个，但已经没有可用的格子了。
none-free = 没有可用的格子。

sign-supposed = 假设的棋子
sign-answer = 一种放得最多的放法
sign-barred = 假设不放
sign-closed =
    { $hasRegions ->
        [yes] 被 { $squares } 排除：有一方会攻击另一方，或同在一个区域
       *[no] 被 { $squares } 排除：有一方会攻击另一方
    }
sign-ruled-out = 已被排除
sign-set-aside = 已被排除，或不在这一片内
sign-attacked =
    { $hasRegions ->
        [yes] 受已有棋子攻击，或与它同区域
       *[no] 受已有棋子攻击
    }
sign-attacking = { $piece }放在这里会攻击已有的棋子
sign-tried = 试过，行不通
sign-holes = 洞：不能放棋子，攻击可以越过
sign-walls = 墙：挡住攻击
sign-crossed = 已划掉
sign-scored = 计入得分
sign-case = 一种情形：点击打开
sign-no-choice = 唯一的选择
sign-forced = 被更早的被迫落子排除
sign-threaded = 一组，最多放一个棋子
sign-group = 最多放一个棋子
sign-needy = 必须有一个{ $piece }
sign-used-up = 容不下别的{ $piece }
sign-free = 可用
sign-given = 已有的棋子
sign-added = 添加的棋子
sign-segment = 一段：墙与墙之间可用的部分
sign-to-cross = 要划掉的格子
sign-bare = 尚未覆盖
sign-witness = 必须覆盖的格子
sign-singled-out = 未覆盖；其余未覆盖格未标出
sign-this-piece =
    { $goal ->
        [cover-total] 这个棋子，它不覆盖自己所在的格子
       *[cover] 这个棋子，它也覆盖自己所在的格子
    }
sign-coverers = { $piece }放在这里能覆盖 { $square }
sign-coverers-of-each = 高亮格的范围：{ $piece }能覆盖它的位置
sign-covered =
    { $hasOwn ->
        [yes] 除自己所在的格子外，它能新覆盖的格子
       *[no] 它能新覆盖的格子
    }
sign-move = 这一步
sign-widest = { $square }：{ $piece }放在这里覆盖最多
sign-widest-covers = 它能覆盖的格子
sign-attacked-from = 受 { $square } 攻击

shortfall-stranded = { $square } 未被覆盖，而能放{ $piece }来覆盖它的格子一个也不剩了。
shortfall-witnesses = { $count } 个高亮格的范围互不重叠，一个{ $piece }无法同时覆盖其中两格。所以需要 { pieces }，你却只剩 { $left } 个。
shortfall-reach =
    { $left ->
        [1] 还有 { squares }未被覆盖，而一个{ $piece }最多覆盖其中 { $most } 格。所以一个不够。
       *[other] 还有 { squares }未被覆盖，而一个{ $piece }最多覆盖其中 { $most } 格。所以 { $left } 个最多覆盖 { $total } 格。
    }
shortfall-search = 做不到。没有已知的简短理由：只有试遍所有放法的搜索才能说明。
suppose-cover = 假设 { $count } 个就够。
fewest-proved = 所以最少是 { $count } 个。
cover-step-on = 后面的步骤展示每个棋子覆盖了什么。
cover-piece = 第 { $index } 个{ $piece }（共 { $count } 个），在 { $square }。
cover-piece-covers =
    { $left ->
        [0] 它覆盖了最后 { $gain } 个未覆盖的格子。所以这些棋子就够了。
       *[other] 它新覆盖了 { $gain } 格，还剩 { $left } 格未覆盖。
    }
cover-left = 再放 { pieces }能完成覆盖吗？
cover-look =
    { $hasCrosses ->
        [yes] 看 { $square }。它未被覆盖；除去划掉的，{ $piece }能从 { squares }{ own-among }覆盖它。
       *[no] 看 { $square }。它未被覆盖，{ $piece }能从 { squares }{ own-among }覆盖它。
    }
own-among =
    { $hasOwn ->
        [yes] （含它自己）
       *[no] { "" }
    }
cover-peace = 棋子之间不能攻击，所以新棋子只能放在未覆盖的格子上。
cover-crosses = 假设划掉的格子都不放棋子。
cover-move = 把{ $piece }放在 { $square }。
cover-only = { $bare } 必须被覆盖，而只有 { $square } 上的{ $piece }能做到。
cover-only-left = { $bare } 必须被覆盖，而其他选择都行不通。只剩把{ $piece }放在 { $square }。
cover-last =
    { $count ->
        [1] 它从 { $square } 覆盖最后一个未覆盖的格子。
       *[other] 它从 { $square } 覆盖全部 { $count } 个未覆盖的格子。
    }
cover-outdone =
    { $isRest ->
        [yes] { $bare } 必须从框中的某一格覆盖。在没有被否定的格子里 { $square } 最好：别的格子能新覆盖的，它都能覆盖。
       *[no] { $bare } 必须从框中的某一格覆盖。其中 { $square } 最好：别的格子能新覆盖的，它都能覆盖。
    }
cover-by-search = 它是框中的 { $count } 格之一，能新覆盖 { $gain } 格。没有已知的简短理由：只有搜索才能说明，这样仍能完成。
cover-by-widest = 它在那里能新覆盖 { $gain } 格，框中的 { $count } 格里没有更多的。这只是合理的猜测，不过搜索表明这样仍能完成。
cover-rivals = { $bare } 必须从框中的 { $choices } 格之一覆盖。标了数字的 { $count } 格行不通，后面的步骤会说明原因。
cover-case = 为了覆盖 { $bare }，情形 { $index }（共 { $count } 种）：{ $piece }放在 { $square }。

## The same argument in words alone, where there is no picture for each step

outline-case =
    { $isFirst ->
        [yes] 若选 { $square }，还需要 { $need } 个。
       *[no] 若选 { $square }（不用前面试过的格子），还需要 { $need } 个。
    }
outline-try = 试 { $square }。
outline-patch = { $squares } 这一片放得下 { pieces }吗？
outline-room = 但是只能放 { $most } 个：{ $holders }。
outline-room-without = 若不在 { $squares } 放棋子，就只能放 { $most } 个：{ $holders }。
outline-none = 但是已经没有可用的格子了。
outline-alike = 另有 { $count } 片与它完全相同。
outline-patches =
    { $count ->
        [1] 下面的一片
       *[other] 下面的几片
    }
outline-groups = 下面的 { $count } 组
outline-plus = 用 + 连接的格子互相排斥，所以合起来最多放一个棋子。

## Hints

hint-look = 请看{ $focus }。
hint-outlined = 粗框中的{ $noun }
hint-premise-listed = 位置刚好够再放 { $count } 个，所以下面每组都必须有一个：{ $lines }。
hint-single = { $focus }只有一个可用的格子，所以{ $piece }要放在 { $square }。
hint-alone = 所以{ $piece }要放在 { $square }。
hint-blocking =
    { $count ->
        [1] { $piece }若放在 { $squares }，{ $focus }就无格可放。划掉这个格子。
       *[other] { $piece }若放在{ $squares }，{ $focus }就无格可放。划掉这些格子。
    }
hint-confined = { $focus }需要 { pieces }，而可用格都在{ FORM($others, "spaced") }之内，那里恰好只能放 { $count } 个。所以那里不能再放别的{ $piece }：划掉{ $squares }。
any-marked = 任何一个带标记的格子上
all-marked = 带标记的格子
the-rest = 后者的其余格子
hint-excluded-look = 请看 { $square }。如果{ $piece }放在那里，其他棋子还能放在哪里？
hint-excluded = 可以划掉 { $square }。理由：假设那里有一个{ $piece }。
hint-excluded-premise = 假设 { $square } 上有一个{ $piece }。
hint-excluded-proved = 所以 { $square } 不能放{ $piece }。把它划掉。
hint-forced-look = 请看 { $square }。不用它行吗？
hint-forced = { $piece }必须放在 { $square }。理由：假设那里不放。
hint-forced-premise = 假设 { $square } 上不放{ $piece }。
hint-forced-proved = 所以{ $piece }必须放在 { $square }。
hint-open = 仍有多种解，而且没有哪个格子是它们共有的。
hint-try = 试试 { $square }。
hint-wrong-cross =
    { $hasPlaced ->
        [yes] 你的棋子目前都对，但你划掉的格子使题目无解。
       *[no] 你划掉的格子使题目无解。
    }
hint-uncross = 去掉 { $square } 上的叉。
hint-take-back =
    { $isEnough ->
        [yes] 收回 { $square } 上的棋子。
       *[no] 先收回 { $square } 上的棋子。
    }
hint-then-reach = 去掉那个棋子，就能用 { $count } 个做到。
hint-given-conflict = 已有的棋子互相冲突。
hint-nothing = 已经没有要做的了。
pack-on-track =
    { $isNamed ->
        [yes] 仍有可能放到 { $count } 个。
       *[no] 仍有可能放到最多。
    }
cover-on-track = 仍有可能用 { $count } 个完成。
pack-dead-end =
    { $isProved ->
        [yes] 你的棋子保持不动的话，一共只能放 { $count } 个，到不了 { $target } 个。
       *[no] 你的棋子保持不动的话，目前找到的最好结果是一共 { $count } 个，而不是 { $target } 个。
    }
cover-dead-end =
    { $isProved ->
        [yes] 你的棋子保持不动的话，一共需要 { $count } 个，而不是 { $target } 个。
       *[no] 你的棋子保持不动的话，目前找到的最好结果是一共 { $count } 个，而不是 { $target } 个。
    }
no-cover-from-here =
    { $isProved ->
        [yes] 从当前局面出发，无法覆盖棋盘。
       *[no] 从当前局面出发，没有找到覆盖棋盘的方法。
    }

## Play

my-piece = 我的棋子
my-pieces = 我的棋子
hint = 提示
show-move = 显示这一步
make-move = 走这一步
show-solution = 显示一种解
check-answer = 检查答案
new-puzzle = 新题目
level = 难度
level-name =
    { $level ->
        [easy] 简单
        [medium] 中等
       *[hard] 困难
    }
play-working = 正在计算能放多少个
thinking = 正在思考
making-puzzle = 正在出题
easier-puzzle = 没有找到该难度的题目。这道题的难度是{ level-name }。
no-mixed-play = 混合棋子只能计数，不能试玩。
pack-task =
    { $hasGiven ->
        [yes] 再放置 { pieces }，使{ at-peace }。
       *[no] 放置 { pieces }，使{ at-peace }。
    }
pack-open-task = 放置尽可能多的{ $piece }，使{ at-peace }。
cover-task =
    { $hasGiven ->
        [yes] 再放置 { pieces }，{ to-cover }。
       *[no] 放置 { pieces }，{ to-cover }。
    }
cover-open-task = 用尽可能少的{ $piece }{ to-cover }。
placed = 已放 { pieces }。
placed-of = 已放 { $placed } 个{ $piece }，共需 { $count } 个。
pack-out-of-reach = 这里无法{ pieces-to-add }。
cover-out-of-reach =
    { $hasGiven ->
        [yes] 只添加 { pieces }是做不到的。
       *[no] 只用 { pieces }是做不到的。
    }
too-many =
    { $hasGiven ->
        [yes] 多了 { $excess } 个：只需添加 { pieces }。
       *[no] 多了 { $excess } 个：只需放 { pieces }。
    }
solved-target =
    { $hasGiven ->
        [yes] 完成：添加了 { pieces }，{ at-peace }。
       *[no] 完成：放了 { pieces }，{ at-peace }。
    }
solved-most =
    { $hasGiven ->
        [yes] 完成：最多就是再放 { pieces }。
       *[no] 完成：最多就是放 { pieces }。
    }
solved-cover = 完成：{ pieces-to-add }就能{ covering }。
regions-unfilled = 这道题无法做到每个区域都有一个{ $piece }。
regions-suppose = 假设每个区域都有一个{ $piece }。
regions-instead = 所以总有区域要空着。你仍可以放到最多，也就是 { $count } 个。
regions-most = 最多就是{ pieces-to-add }，但还有区域空着：这道题没有完整的解。
try-fewer = 你能只用 { $count } 个做到吗？
first-task = 在所有摆法中，找出按阅读顺序排在最前的一种。
not-first = 数量正确，但不是最靠前的摆法：{ $earlier } 排在 { $later } 之前。
first-unknown = 数量正确。哪种摆法最靠前，目前还不知道。
pack-unproved = 目前找到的最好结果是 { $best } 个，已知最多不超过 { $bound } 个。
cover-unproved = 目前找到的最好结果是 { $best } 个，已知至少需要 { $bound } 个。
still-free =
    { $count ->
        [0] 没有可用的格子了，请收回一个棋子。
       *[other] 还有 { squares }可用，已用小圈标出。
    }
all-crossed = 可用的格子都被划掉了，请去掉一个叉或收回一个棋子。
still-bare = 还有 { squares }未被覆盖，已用菱形标出。
revealed =
    { $hasReplaced ->
        [yes] 已用这个解替换了你的尝试。
       *[no] 已向你显示过一种解。
    }
verdict-maximum = 正确：不能再多了。
verdict-minimum = 正确：不能再少了。
verdict-enough = 正确：正是要求的个数。
verdict-other = 还不对：这不是要求的个数。
verdict-short = 还不对：有办法放得更多。
verdict-not-first = 还不对：数量正确，但有更靠前的摆法。
verdict-excess = 还不对：可以用得更少。
verdict-incomplete = 还不对：带菱形的格子仍未被覆盖。
verdict-illegal = 还不对：有些棋子互相冲突。
verdict-unproved = 没有找到更好的答案，但尚未证明它是最优的。

moves = { $piece }的攻击方式：{ $ways }。
moves-also = { $first }；{ $second }
moves-way =
    { $way ->
        [straight] 沿行和列
        [diagonal] 沿斜线
        [upward] 向斜上方
       *[all] 沿行、列和斜线
    }
moves-along =
    { $range ->
        [0] { moves-way }任意距离
        [1] { moves-way }一格
       *[other] { moves-way }最多 { $range } 格
    }
moves-repeated =
    { $range ->
        [0] { $move }，可沿同一方向连续
        [1] { $move }
       *[other] { $move }，沿同一方向最多 { $range } 次
    }
moves-leap =
    { $way ->
        [straight] 沿行或列跳 { $long } 格
        [diagonal] 沿斜线跳 { $long } 格
       *[bent] 直跳 { $long } 格再横跳 { $short } 格
    }
moves-step = { $parts }
moves-part =
    { $way ->
        [up] 向上 { $count } 格
        [down] 向下 { $count } 格
        [left] 向左 { $count } 格
       *[right] 向右 { $count } 格
    }
rule-walls = 墙会挡住攻击。
rule-holes = 洞里不能放棋子，但攻击可以越过它。
rule-cover = 它覆盖自己所在的格子和它攻击的格子。

## What one piece attacks

the-attacker = 进攻棋子
attacker-square = 进攻棋子所在的格子
one-attacker = 进攻棋子只能占一个格子。
heat-map = 热力图
attacks-caption = { $piece }：{ $count }
attacks-sum = { $piece }：{ $terms } = { $count }
attacks-tie = 从 { $square } 出发，{ $winners }打平，各攻击 { squares }。
attacks-winner =
    { $rivals ->
        [0] 从 { $square } 出发，{ $piece }攻击 { squares }。
        [1] 从 { $square } 出发，{ $piece }攻击的格子更多，有 { $count } 个。
       *[other] 从 { $square } 出发，{ $piece }攻击的格子最多，有 { $count } 个。
    }
attacks-range = { $piece }攻击 { $least } 到 { squares }
attacks-exactly = { $piece }恰好攻击 { squares }
attacks-ranges = { $ranges }。

## What the pieces attack together

check-empty = 放上棋子，看看它们攻击哪些格子。
check-all-attacked = 每个空格子都受到攻击。
check-full = 没有空格子。
check-answer-counts = { $attacked } 个空格子受到攻击，{ $safe } 个是安全的。
check-key =
    { $hasSafe ->
        [yes] 数字表示攻击该格的棋子数，菱形表示安全。
       *[no] 数字表示攻击该格的棋子数。
    }
check-peace = { at-peace }。
check-others = 其他冲突也已标出。

best-answer =
    { $isProved ->
        [yes] 最高得分是 { $score }。
       *[no] 目前找到的最高得分是 { $score }。
    }
best-searching = 正在寻找更高的得分，不会超过 { $bound }
best-stopped = 搜索已停止，没有完成证明。已证明得分不会超过 { $bound }。
best-by-assignment = 每个棋子把两条线配成一对，已证明没有得分更高的配对。
best-by-cut = 互相冲突的格子之间的最大流证明了没有更高的得分。
best-by-bound = 所有更高的得分都已被排除。
sum-of-none = 没有格子计入得分。
sum-of-one = 有一个格子计入得分，分值是 { $score }。
sum-of-ones = 有 { $count } 个格子计入得分，每个 1 分。
sum-of-squares = 从上到下：{ $sum }。
sum-of-rows = 有 { $count } 个格子计入得分。逐行相加：{ $sum }。
sum-of-many = 有 { $count } 个格子计入得分，总和是 { $score }。
own-score = 你的得分是 { $score }。
own-void = 这样摆放不能得分。
own-too-few = 再放 { $count } 个。
own-too-many = 棋子太多了，请拿掉 { $count } 个。
own-is-best = 这就是可能的最高得分。
own-behind =
    { $isProved ->
        [yes] 最高得分是 { $best }，还差 { $gap }。
       *[no] 目前找到的最高得分是 { $best }，还差 { $gap }。
    }
own-level = 这与目前找到的最高得分 { $best } 相同。得分不会超过 { $bound }。
own-ahead = 这超过了目前找到的最高得分 { $best }。得分不会超过 { $bound }。
show-best = 显示最佳摆法
score-any-number = 添加任意个{ $piece }。
score-exactly = 添加 { $count } 个{ $piece }。
score-at-peace = 棋子不能互相攻击。
score-no-peace = 棋子可以互相攻击。
score-regions = 每个区域最多放一个。
score-of-occupied = 添加的棋子所在的格子计入得分。
score-of-attacked = 被攻击的空格计入得分。
score-of-unattacked = 未被攻击的空格计入得分。
score-try = 点击格子，自己试试。
score-field = 计分的格子
score-name-occupied = 被占据的
score-name-attacked = 被攻击的
score-name-unattacked = 未被攻击的
score-add-field = 添加的棋子数
score-add-any = 任意个
score-may-attack = 可以互相攻击
values-title = 编辑分值
values-field = 每行一排数字，也可以从电子表格粘贴。
values-use = 使用这些分值
values-random = 随机分值

## Counting

count-endless = 仍在计数，可能算不完
count-progress = 已完成 { $percent }%
count-estimate = 已完成 { $percent }%，大约还需 { $time }
seconds = { $count } 秒
minutes = { $count } 分钟
hours = { $count } 小时
days = { $count } 天
ways =
    { $ways ->
        [0] 没有可行的方案
       *[other] 有 { $ways } 种方案
    }
ways-rounded = 约有 { $ways } 种方案
rounded = { NUMBER($digits, minimumFractionDigits: 3) } × 10{ $power }
any-number = 任意多个{ $piece }
pack-count =
    { $hasGiven ->
        [yes] 再放置{ FORM($pieces, "spaced") }，{ $ways }。
       *[no] 放置{ FORM($pieces, "spaced") }，{ $ways }。
    }
cover-count =
    { $hasGiven ->
        [yes] 再放置{ FORM($pieces, "spaced") }来{ to-cover }，{ $ways }。
       *[no] 放置{ FORM($pieces, "spaced") }来{ to-cover }，{ $ways }。
    }
count-distinct = 旋转或翻转后相同的只算一种。
count-bare = 这种放法不添加任何棋子。
count-cancelled = 计数已取消。
count-again = 重新计数
count-seeking = 正在转到第 { $position } 个
all-digits = 全部 { $count } 位数字
how-many = 棋子个数
how-many-examples = { $best }、any、each、5 或 king:2 rook:1
distinct = 对称去重
previous-arrangement = 上一种放法
next-arrangement = 下一种放法
chart = 按棋子个数统计的方案数
chart-pieces = 棋子数
chart-ways = 方案数

## Step by step

method = 算法
method-scan = 逐格扫描
method-pairing = 行列配对
method-backtracking = 回溯法
method-matching = 二分图匹配
play = 播放
pause = 暂停
try-again = 重试
steps-working = 正在准备
steps-proving = 回溯要找的是最多能放的数目，而这个数目还没有证明：已找到 { $added } 个，至多 { $bound } 个
steps-look-for = 改找 { $count } 个
steps-cancelled = 演示已取消。
steps-tally = 第 { $position } 步：查看了 { $looks } 次，已放 { $placed } 个。
steps-placed = 第 { $position } 步：已放 { $placed } 个。
steps-solutions = 已找到 { $count } 个解。
steps-seeking = 正在向后查找
next-placement = 下一个棋子
next-solution = 下一个解
speed = 速度
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-fastest = 最快
look-for = 要放的棋子数
look-for-most = 最多
find-all = 找出全部
show-code = 代码
listing = 算法的代码
copy-code = 复制代码
code-copied = 已复制
about-scan = 棋盘有 n 行 m 列。有车的格子 rook[row][col] 为 1，其余为 0。
about-pairing = 棋盘有 n 行 m 列。有车的行和列在 rows 和 cols 中记为 1。
about-queens = queen[row] 是该行的后所在的列。
about-backtracking = groups 把可用格分成若干组，每组最多放一个棋子：棋子能横扫整行时按行分组，否则每格一组。attacked 判断某格是否与已放的棋子冲突。
about-row-matching = edges[row] 列出该行可用的列，mate[col] 是该列的车所在的行。证明对每个车取一条线：它的列在 stuck 中就取列，否则取行。
about-line-matching = u 是一个方向上各条线的编号，v 是另一个方向的。edges[u] 列出与 u 交于可用格的线。证明对每个棋子取一条线：它的 v 在 stuck 中就取 v，否则取 u。
about-colour-matching = 可用格分成两种颜色，只有异色的格子才会冲突。对第一种颜色的每个格子 u，edges[u] 列出与它冲突的格子。
search-tree = 搜索树
node-root = 起点。
node-earlier = 更早的分支。
node-current = { $square }，在当前路径上。
node-skip = { $square }，已跳过。
node-dead = { $square }，死路。
node-solved = { $square }，通向一个解。
node-solution = { $square }，构成一个解。
node-folded = 已折叠 { $tries } 次尝试，其中有 { $solutions } 个解。
tree-key-current = 当前路径
tree-key-skip = 已跳过
tree-key-dead = 死路
tree-key-folded = 已折叠
tree-key-solution = 解
bad-step = 无法显示第 { $position } 步。{ $cause }
step-threw = 算法在第 { $position } 步出错：{ $cause }
no-steps = 算法没有给出任何步骤。
not-steps = 步骤必须是数组，或给出步骤的函数，而不是 { $value }。
step-not-text = { $part } 必须是文本，而不是 { $value }。
bad-variable = 变量 { $name } 必须是数字、文本，或由它们组成的列表。
nothing-to-remove = { $square } 上没有放过棋子，无法收回。
placed-twice = { $square } 上已经放了棋子。

## The editor

size-field = 大小
size-examples = 8 或 6x9
piece-field = 棋子
against = 对比
custom = 自定义
no-rival = 无
betza-field = 走法（Betza 记法）
preview = 在 { size } 棋盘的中央，它攻击 { squares }
tools = 点击放置棋子，或改放：
tool-holes = 洞
tool-walls = 墙
which = 哪一种
which-piece = 放置哪种棋子
same-piece = 同一种棋子
cross-out = 划掉格子
undo = 撤销
redo = 重做
reset = 重置
more-rules = 更多规则
all-rules = 更多规则：环面、区域、混合棋子
goal-field = 目标
goal-pack = 最多能放几个
goal-cover = 最少几个能覆盖
goal-cover-independent = 最少几个能覆盖且互不攻击
goal-cover-total = 最少几个能攻击所有格子
surface-field = 棋盘形状
surface-name =
    { $surface ->
        [torus] 环面
        [cylinder] 柱面
       *[flat] 平面
    }
paint-regions = 绘制区域
region-field = 区域
region-choice = { $mark }，{ $colour }
new-region = 新区域
list-given = 已有的棋子
list-holes = 洞
list-walls = 墙
list-shown = { $label }：{ $squares }
list-too-long = { $label }：{ $count } 个，太多了，这里无法列出。
square-taken = { $square } 已被占用。

## For screen readers

board = 棋盘
grid = { $caption }，{ size }
cell = { $place }：{ $contents }
cell-place = 第 { $row } 行，第 { $column } 列
cell-region = { $place }，区域 { $mark }
cell-coloured-region = { $place }，{ $colour }区域 { $mark }
cell-empty = 空
cell-given = 已有的{ $piece }
cell-added = 添加的{ $piece }
cell-supposed = 假设的{ $piece }
cell-hole = 洞
cell-wall = 墙
cell-attacked = 受{ $piece }攻击
cell-shaded = 有阴影
cell-striped = 有条纹
cell-labelled = 标有 { $text }
cell-free = 可用
cell-safe = 安全
cell-bare = 未覆盖
cell-crossed = 已划掉
cell-scored = 计入得分
cell-value = 分值 { $value }
cell-conflict = 有冲突
cell-highlighted = 高亮
cell-marked = 标为{ $colour }
cell-arrow = 箭头指向 { $square }
cell-group = 第 { $name } 组
cell-patch = 第 { $name } 片
cell-attackers = { $count } 个棋子攻击此格
cell-attacks = 攻击 { squares }

## A saved picture

picture-board =
    { $surface ->
        [torus] { size } 的环面棋盘，有 { $contents }
        [cylinder] { size } 的柱面棋盘，有 { $contents }
       *[flat] { size } 的棋盘，有 { $contents }
    }
picture-added = { $board }，另添加了 { pieces }
picture-captioned = { $title }。{ $caption }
picture-too-large = 答案太大，无法绘制。
picture-unfinished = 答案还没有算出来。

## Faults in a problem or an attribute

# These two stand in for a value, with a space on each side, so they keep JavaScript's names.
an-object = Object
a-function = Function
in-part = 在 { $part } 中，{ $cause }
on-line = 第 { $line } 行：{ $cause }
in-regions = 在区域中，{ $cause }
not-an-object = { $part } 必须是对象，而不是 { $value }。
unknown-key = { $part } 中有未知的键 { $value }。可用的键是 { $keys }。
no-size = 问题没有给出大小。
bad-size = 大小必须是不小于 1 的整数或 [行数, 列数]，而不是 { $value }。
size-past-limit = 大小 { $value } 超过了每边 { $limit } 的上限。
bad-piece = 棋子必须是名称或 Betza 记法，而不是 { $value }。
bad-pair = 在 { $part } 中，{ $value } 不是格子：请用整数写成 [行, 列]。
off-board = { $square } 不在 { size } 的棋盘上。
count-from-one = 行和列从 1 开始编号。
set-base = 如果是从 0 开始编号，请把 base 设为 0。
too-many-entries = 条目超过了 { $limit } 个的上限（{ $part }）。
the-squares = 格子列表
the-list = 列表
the-table = 表格
the-input = 输入
the-fen = FEN
the-nesting = 括号的嵌套
not-squares = { $part } 必须是格子的列表，而不是 { $value }。
not-groups = { $part } 必须是若干格子列表，而不是 { $value }。
bad-choice = { $part } 必须是 { $choices } 之一，而不是 { $value }。
not-one-of = { $text } 不是 { $choices } 之一。
untyped-piece = { $square } 上已有的棋子没有类型，问题也没有指定棋子。
values-not-rows = 分值必须是若干行整数，而不是 { $value }。
value-not-whole = 第 { $row } 行第 { $column } 列的分值是 { $value }，不是整数。
value-out-of-range = 第 { $row } 行第 { $column } 列的分值是 { $value }，不在 −{ $limit } 到 { $limit } 之间。
value-missing = { size } 的棋盘缺少第 { $row } 行第 { $column } 列的分值。
value-off-board = 第 { $row } 行第 { $column } 列有一个分值，但它不在 { size } 的棋盘上。
value-doubtful = 第 { $row } 行第 { $column } 列的分值是 { $value }，可能与千位分隔符有关。请只用数字书写整数。
values-parted = 第 { $row } 行之后有一个空行。请只给出一张没有间断的分值表。
score-needs-whole = 求最高得分时，要添加的棋子个数必须是整数，而不是 { $value }。
not-whole = { $text } 不是整数。
not-whole-from = { $text } 不是大于或等于 { $least } 的整数。
not-a-size = 大小 { $text } 既不是一个数（如 8），也不是行数和列数（如 6x9）。
empty-size = 大小 { $text } 构不成棋盘：行数和列数必须是不小于 1 的整数。
doubtful-size = 大小被识别为 { $text }。如果是一个数，请去掉逗号。
not-a-square = { $text } 不是格子：请写成 2,3 或 b4。
several-squares = { $text } 不止一个格子。
not-a-label = { $text } 不是标签：请写成 2,1=R。
not-an-arrow = { $text } 不是箭头：请写成 2,1>5,4。
not-an-amount = { $text } 不是整数、max、any、each，也不是 king:2 rook:1 这样的组合。
piece-twice = { $text } 中同一种棋子出现了两次。
attacker-blocked = 进攻棋子不能站在 { $square }，那里是洞或墙。
two-things = { $square } 上有两样东西。
regions-past-limit = { size } 的区域网格超过了 { $limit } 个格子的上限。
region-grid-past-limit = 区域网格超过了 { $limit } 个格子的上限。
region-row-uneven =
    { $isOnLine ->
        [yes] 这一行区域有 { squares }，而其他行有 { $usual } 个。
       *[no] 第 { $row } 行有 { squares }，而其他行有 { $usual } 个。
    }
region-row-mark =
    { $isOnLine ->
        [yes] 这一行区域的第 { $column } 列是 { $text }。请用字母或数字标记区域，不属于区域的格子用点。
       *[no] 第 { $row } 行的第 { $column } 列是 { $text }。请用字母或数字标记区域，不属于区域的格子用点。
    }
grid-size-differs = 网格是 { $grid }，而棋盘是 { $board }。
bad-legend-meaning = 图例说 { $mark } 是 { $value }，但它不是 empty、hole、wall、piece 或棋子的名称。
bad-legend-mark = 图例中的 { $text } 必须是单个符号，且不能是空格、引号或分隔符。
bad-legend-entry = { $text } 不是“符号=含义”的形式，如 #=hole。
legend-twice = 图例把 { $text } 定义了两次。

## Faults in running the solver

answer-too-long = 答案列出了 { $count } 个格子，超过了 { $limit } 个的上限。
time-up = 超过了 { $limit } 毫秒的时间限制。
memory-shared = 加上正在进行的其他计算，所需内存超过了 1 GiB 的上限。
no-start = 求解器无法启动。它需要支持 SIMD 的 WebAssembly（{ $browsers }）；若设有内容安全策略，还需要 'wasm-unsafe-eval'。（{ $detail }）
crashed = 求解器出错：{ $detail }
worker-died = 执行这次计算的线程意外终止了。
other-fault = { $detail }

## Faults in a pasted text

text-too-long = 文本超过了 32 MB 的上限。
too-many-lines = 文本超过了 { $limit } 行的上限。
too-much-prose = 文本中的叙述文字超过了 { $limit } 行的上限。
not-text = 这个文件不是文本。无法读取图片、PDF 或工作簿：请用纯文本或 CSV 给出棋盘。
no-board = 文本中没有棋盘。
no-known-form = { $text } 不是任何可读格式的棋盘。
is-markup = 这是图片或网页，不是文本形式的棋盘。
is-program = 这是程序，不是棋盘。请运行它，再给出它的输入或输出。
second-fence = 从这里开始是第二个代码块。请一次只给一个棋盘。
second-board = 空行之后，从这里开始是第二个棋盘。请一次只给一个棋盘。
second-board-ends = 这里是第二个棋盘的结尾。请一次只给一个棋盘。
second-answer = 从这里开始是第二个答案。请一次只给一个。
second-game = 从这里开始是第二局棋。请一次只给一个棋盘。
second-grid = 从这里开始是另一个网格。如果是区域，请在上方写 "Regions:"。请一次只给一个棋盘。
several-boards = 这里列出了 { $count } 个棋盘。请一次只给一个。
several-arrangements = 这里列出了 { $count } 种放法。请一次只给一种。
sides-differ = 棋盘是 { size }，但文本给出的行数或列数与此不同。
size-differs = 文本中的棋盘是 { $own }，但指定的大小是 { $given }。
piece-differs = 文本中的棋子是 { $own }，但指定的棋子是 { $given }。
base-differs = 文本从 { $own } 开始编号，但指定的起点是 { $given }。
size-line-differs = 大小是 { $given }，但图是 { $own }。
size-missing = 文本列出了格子，但没有棋盘的大小。请同时给出大小。
marks-contradict = { $text } 下面的符号不表示 { $part }。请加一行，如 Legend: X=hole。
unclear-list = 不清楚 { $text } 列出的是什么。请写明棋子、洞（holes，攻击可以越过）或墙（walls，会挡住攻击）。每个格子先写行，再写列。
no-such-list = 这不是 { $part } 的列表。
no-region-grid = 后面没有区域网格。
nearly-regions = 这里在 { size } 上有 { $count } 种符号，而题目应是 N×N 上有 N 种。如果是区域，请在上方写 "Regions:"；如果是棋子，请给出图例。
same-columns = { $first } 和 { $second } 两列的含义相同。
row-past-header = 这一行的单元格比表头多，表头有 { $count } 个。
row-short = 这一行的单元格比最长的一行少，最长的有 { $count } 个。
row-uneven = 这一行有 { squares }，而其他行有 { $usual } 个。
changes-piece = { $text } 会改变要添加的棋子。请写成 "{ $setting }"，或删掉这一行。
changes-problem = { $text } 会改变问题。请写成 "{ $setting }"，或删掉这一行。
unsupported-rule = 不支持 { $text } 这条规则。每行或每个区域最多放一个棋子，棋盘可以是平面、柱面或环面。
not-on-board = { $text } 提到了棋盘上没有的东西。请像 "Walls: 2,2 3,4" 这样列出，或删掉这一行。
not-json = 文本看起来像 JSON，但并不是：{ $detail }
result-differs = 结果说添加了 { $added } 个棋子，却列出了 { $count } 个。
not-a-fact = { $text } 不是某个格子上的棋子、洞或墙，如 queen(1,2)。
only-x-and-o = 只有 X 和 O 时，分不清哪个是空格子。请用 . 表示空格子，# 表示墙，o 表示洞。
unknown-mark = 未知的符号 { $text }。
unknown-mark-at = 第 { $column } 列有未知的符号 { $text }。请用 . 表示空格子，# 表示墙，o 表示洞，或使用 K Q R B N P 之一。也可以在开头加一行，如 Legend: W=queen。
not-one-mark = { $text } 不是单个符号，而每个格子只能有一个。
spaces-for-squares = 这里似乎用空白字符表示空格子。请每格写一个“.”。
address-without-board = 这个网址里没有棋盘。
game-without-fen = 这局棋没有 FEN 标签，而这里不会执行着法。请用 FEN 给出局面。
moves-after-fen = 这里不会执行 FEN 之后的着法。请给出走完后的局面，或删掉这些着法。
more-after-fen = FEN 之后还有其他内容。请一次只给一个棋盘。
fen-mark = FEN 中有未知的符号 { $text }。
fen-piece = FEN 的第 { $row } 行有未知的棋子 { $text }。
fen-row =
    { $usual ->
        [0] FEN 的第 { $row } 行有 { squares }。
       *[other] FEN 的第 { $row } 行有 { squares }，而第 1 行有 { $usual } 个。
    }
not-a-pair = 一个格子由行和列两个数组成，但这里有 { $count } 个数。
count-differs =
    { $isK ->
        [yes] 棋子数 K 是 { $count }，但后面列出了 { $listed } 个。
       *[no] 个数是 { $count }，但后面列出了 { $listed } 个。
    }
perhaps-a-square = 如果这一行是一个格子，请同时给出大小。
name-inside-list = { $text } 必须写在列表的开头，如 "walls = [[1, 2]]"。
mixed-list = 列表中混用了数字和其他列表。
closes-nothing = { $bracket } 没有对应的左括号。
never-closed = 有一个括号没有闭合。
no-ranges = { $text } 表示一个范围，而文本不支持范围。请逐个列出格子。
given-twice = { $name } 给出了两次。
no-n = 题面没有给出 N。
k-differs = K 是 { $count }，但列出了 { $listed } 个格子。
input-empty =
    { $judge ->
        [rooks] 输入是空的：开头应是 N 和 K。
        [pook] 输入是空的：开头应是数据组数 T。
       *[rook-or-bishop] 输入是空的：开头应是 N、R 和 C。
    }
input-has-no = 这道题的输入中不应有 { $part }。
k-missing = N 之后缺少车的个数 K。
numbers-differ = K 是 { $count }，后面应有 { $expected } 个数，但实际有 { $listed } 个。
needs-n-r-c = 题面应给出 N、R 和 C。
not-three-numbers = 输入应是 N、R、C 三个数，但实际有 { $count } 个。
t-differs = T 是 { $count }，但后面有 { $listed } 组数据。
grid-needs-sides = 输入的第一行应是两个数：ROWS 和 COLS。
grid-rows-differ = ROWS 是 { $count }，但后面有 { $listed } 行。
grid-columns-differ = COLS 是 { $count }，但这一行的长度是 { $listed }。
grid-stray-mark = { $text } 不是这种输入的符号。格子写作 .，洞写作 o，墙写作 #。
side-too-small = 大小 { $side } 小于 1。
side-too-large = 大小 { $side } 超过了 { $limit } 的上限。
answer-other-piece = 答案在 { $square } 放的是{ $other }，但要添加的棋子是{ $piece }。
answer-adds-closed = 答案把 { $square } 标成了洞或墙，而问题中并没有。请用 @ 表示棋子。
answer-count-differs = 答案的第一行写的是 { $count }，但图中添加了 { $listed } 个。

## Notes on how a text was read

read-as-crowns = { $text } 被识别为王冠，即要添加的棋子。
read-queens-as-crowns = 皇后被识别为王冠，即要添加的棋子。
read-full-queen = Q 被识别为真正的皇后，会攻击整条斜线。王冠请写成 @。
read-name-as-pieces = 名称 { $text } 没有说明这些格子上是什么，所以按棋子处理。
read-partial-legend = 图例的一部分被略去了。{ $cause }
read-as-chessboard = 文本没有给出大小，所以按 8×8 的棋盘处理。
read-as-puzzle = 文本没有指定要添加的棋子，所以按王冠题处理。
read-same-piece = 文本没有指定要添加的棋子，所以仍是{ $piece }。
read-no-piece = 文本没有说明这些是什么棋子。
read-as-rooks = 文本没有指定棋子，所以按车处理。
read-recoloured = 区域的颜色与文本中的不同。
read-as-regions = 这 { $count } 种符号被识别为区域。
read-y-as-row = y 被识别为行（从上往下数），x 被识别为列。
read-without-columns = 已略去这些列：{ $names }。
read-without-title =
    { $count ->
        [0] 第 { $line } 行的 { $text } 被当作标题略去。
       *[other] 第 { $line } 行的 { $text } 被当作标题略去，另有 { $count } 行也是如此。
    }
read-without-moves = 从第 { $line } 行开始的着法被略去了。这是走子之前的局面。
read-without-output = 从第 { $line } 行开始的样例输出被略去了。
read-perhaps-columns = 如果这些数是每行棋子所在的列，请给它们加上方括号。
read-as-columns = 这些数被识别为每行棋子所在的列，从 { $base } 开始编号。
read-no-colour = 这里的棋子不分颜色，所以黑兵和白兵一样朝第 1 行攻击。
read-star-as-hole = 符号 * 被识别为洞，因为空格子另有符号。
read-star-as-empty = 符号 * 被识别为空格子，因为没有别的符号表示空格子。
read-star-as-wall = 符号 * 被识别为墙。
read-x-as-wall = X 被识别为墙，它会挡住攻击。不挡攻击的洞请写成 o。
read-x-as-empty = X 被识别为空格子，因为没有别的符号表示空格子。
read-o-as-hole = O 被识别为洞。空格子请写成“.”。
read-ones = 1 被识别为棋子，0 被识别为空格子。
read-dark-squares = 实心符号被识别为深色格，而不是墙。
read-as-header = 第 { $line } 行被识别为大小和棋子数，而不是一个格子。
read-across-gap = 第 { $line } 行之前的空行被视为在同一个棋盘之内。
read-short-line = 第 { $line } 行偏短，已用空格子补齐。
read-blank-lines = 空白的行和列被识别为空格子，所以棋盘是 { size }。
read-sides-in-order = 按给出的顺序，棋盘被识别为 { $rows } 行 { $columns } 列。
read-among-regions = { $mark } 被识别为棋子，其他符号被识别为区域。
read-marks-as-empty = { $square } 上的这类符号被识别为空格子。
read-marks-as-pieces = { $square } 上的这类符号被识别为棋子，因为没有别的棋子。
read-from-zero = 行和列按从 0 开始编号处理。

## The site's pages

explorer-title = nonattack：能放多少棋子，为什么不能更多
tagline = 能放多少棋子，为什么不能更多。
site-links = 站点
language = 语言
explorer = 探索
lessons = 教程（英文）
guide = 指南（英文）
worksheets = 练习卷
needs-script = 这个页面需要 JavaScript。
on-your-device = 所有计算都在你的设备上完成。本页为机器翻译。
link-failed = 无法打开这个链接。{ $cause }
link-damaged = 链接已损坏。{ $cause }
link-other-version = 它是第 { $own } 版，而本页读取的是第 { $known } 版。
link-no-version = 它没有版本号。
link-unknown-part = 它有一个未知的部分：{ $text }。

## The explorer's menus

three-problems = 三道题
founding-rooks = 最多再放几个车
founding-rook-or-bishop = 车还是象？
founding-pook = 最多放几个车兵
gloss-rooks = 互不攻击
gloss-rook-or-bishop = 谁攻击的格子多
gloss-pook = 车兵就是车加兵
featured-queens = 八皇后
featured-puzzle = 一道谜题
statement-rooks = N × N 的棋盘上已有 K 个车。再放尽可能多的车，使所有的车互不攻击。
statement-rook-or-bishop = 在 N × N 的空棋盘上，从第 R 行第 C 列出发，车和象哪个攻击的格子更多？
statement-pook = 车兵（pook）兼有车和兵的攻击方式：沿所在的行和列，以及斜向上一格。对 T 个给定的 N，N × N 的棋盘上各能放多少个互不攻击的车兵？
more-examples = 更多示例
examples-proofs = 看得见的证明
examples-puzzles = 谜题
examples-counts = 计数与演示
examples-further = 更进一步
example-kings = 国王与方块
example-knights = 马与配对
example-bishops = 象与斜线
example-king-cover = 九个国王覆盖棋盘
example-walls = 墙之间的车
example-queens = 自己摆八皇后
example-finish = 从 b4 和 d5 补全皇后
example-queen-cover = 五个皇后覆盖棋盘
example-holes = 洞周围的马
example-ways = 八皇后的全部 92 种解
example-distinct = 本质不同的 12 种解
example-polynomial = 按数量统计车的放法：车多项式
example-mixed = 混合棋子
example-cores = 用所有核心算十七皇后
example-backtracking = 回溯法分步演示
example-matching = 用匹配放车的分步演示
example-heat = 马的热力图
examples-scores = 最高得分
example-richest = 八个皇后占据分值最高的格子
example-safest = 八个皇后留下最多的安全格
example-own = 自定义棋子
example-mixed-given = 多种已有的棋子
example-torus = 环面上的皇后
example-cylinder = 绕柱面的攻击线
example-many-queens = 十万个皇后
example-many-rooks = 十亿个车
question = 问题
question-place = 最多能放几个
question-attacks = 它攻击哪里
question-check = 它们一起攻击哪里
question-count = 有多少种放法
question-count-each = 每种棋子数量的放法数
question-steps = 分步演示
question-play = 自己来放
question-best = 最高得分
question-show = 只看棋盘
question-cover = 最少几个能覆盖
question-count-covers = 有多少种覆盖
question-play-cover = 自己来覆盖

## Pasting into the explorer

paste-label = 粘贴棋盘、输入、答案或链接
paste-short = 粘贴棋盘、输入、答案或链接
read = 读取
read-as = 按{ $reading }读取
was-read-as = 已识别为{ $reading }。
reading-link = 棋盘的链接
reading-input = “{ $title }”的输入
reading-board =
    { $surface ->
        [torus] 一个 { size } 的环面棋盘
        [cylinder] 一个 { size } 的柱面棋盘
       *[flat] 一个 { size } 的棋盘
    }
reading-lists = 这个棋盘上的 { $lists }
some-given = { $count } 个已有棋子
some-holes = { $count } 个洞
some-walls = { $count } 面墙
reading-answer = 这个棋盘的答案
reading-values = { size } 棋盘的分值
reading-queens = 一个 { $count } 皇后问题的答案
reading-output = 这道题的答案
ambiguous =
    { $count ->
        [2] 这段内容有两种理解方式，所以暂未做任何更改。
       *[other] 这段内容有多种理解方式，所以暂未做任何更改。
    }
unchanged = 棋盘保持不变。
lists-replaced = 原有的已被替换。
new-question = 现在的问题是“{ $title }”。
surface-gone =
    { $surface ->
        [torus] 它不再是环面了。
       *[cylinder] 它不再是柱面了。
    }
has-own-size = 文本自带大小。
no-answer = 这不是这个棋盘的答案。
not-columns = 这不是每行棋子所在的列。
output-without-input = 这是“{ $title }”的答案。请先给出它的输入。
output-right = 答案正确。
output-wrong = 答案错误：评测程序输出的是 { $output }。
output-wrong-on-line = 答案错误：评测程序在第 { $line } 行输出的是 { $output }。
judge-wants-order = 评测程序不会接受这个顺序：格子须按行从上到下列出。
judge-about = 在编程竞赛中，这个棋盘就是下面的输入。评测程序会检查你的输出。

## The answer as text, and sharing

judge-input = 输入
judge-output = 预期输出
squares-as-text = 添加的格子（文本）
lines-cut = 答案的最后 { $count } 行没有显示。
save-all = 全部保存
share = 分享、嵌入、保存或打开
copy-link = 复制链接
copy-tag = 复制嵌入标签
copy-frame = 复制 iframe
copy-text = 复制为文本
save-svg = 保存 SVG
save-png = 保存 PNG
copied-box = 已复制的内容
copied =
    { $what ->
        [link] 已复制链接。
        [tag] 已复制标签。
        [frame] 已复制 iframe。
       *[text] 已复制棋盘的文本。
    }
not-copied =
    { $what ->
        [link] 浏览器不允许复制链接。已在下方选中。
        [tag] 浏览器不允许复制标签。已在下方选中。
        [frame] 浏览器不允许复制 iframe。已在下方选中。
       *[text] 浏览器不允许复制棋盘的文本。已在下方选中。
    }
frame-title = 棋盘谜题
link-lacks-view = 打开时显示整个棋盘，而不是当前看到的部分。
link-lacks-sizes = 其中只有输入的最后一组数据。
link-lacks-search = 其中只有问题本身，所以搜索会重新开始。
text-lacks-place = 其中只有问题本身，不含添加的棋子。
text-lacks-attacks = 其中只有棋盘，不含进攻棋子。
text-lacks-count = 其中只有问题本身，不含当前显示的放法。
text-lacks-steps = 其中只有问题本身，不含目前已放的棋子。
text-lacks-best = 这只是问题本身，不含分值和添加的棋子。
text-mixes-pieces = 其中你的棋子和已有的棋子没有区别。
text-lacks-marks = 不含高亮标记。
text-lacks-crosses = 不含打叉标记。
download-failed = 下载失败，状态码为 { $status }。
open-file = 打开文本文件，或把它拖到本页任意位置
download-explorer = 下载本页的单文件版本，以便离线使用
download-script = 下载脚本，把棋盘放到你自己的网页上
licences = 许可协议

output-empty = 没有任何输出。
output-differs = 应为 { $expected } 的地方，你输出的是 { $got }。
output-goes-on = 你的输出前面都对，但后面多了 { $got }。
output-ends-early = 你的输出前面都对，但在 { $expected } 之前就结束了。
output-not-number = 输出应只含整数，但其中有 { $got }。
pook-differs =
    { $count ->
        [1] N = { $side } 时应为 { $expected }，你输出的是 { $got }。
       *[other] { $count } 组数据中的第 { $position } 组，N = { $side } 时应为 { $expected }，你输出的是 { $got }。
    }
rooks-count-wrong = 你的输出以 { $got } 开头，但能再放的车的数量是 { $expected }。
rooks-miscounted = 数量 { $got } 是对的。每个车需要一个行号和一个列号，但后面有 { $listed } 个数。
rook-on-given = 你在 { $square } 放了车，但那里已有一个车。
rook-twice = 你把 { $square } 列出了两次。
rooks-short = 你放了 { $count } 个，但能放 { $best } 个。
rooks-not-first = 你的车互不攻击，但 { $earlier } 排在 { $later } 之前。
rooks-out-of-order = 你的格子都对，但 { $earlier } 应列在 { $later } 之前。

test-passed = 你的解法通过了全部 { $count } 组测试。
test-wrong = 答案错误。
test-crashed = 你的程序运行出错。
test-slow = 超时：{ $limit } 毫秒内没有得到答案。
test-title = 测试你的解法
test-how = 用 JavaScript 写一个函数 solve，参数是输入的文本，返回输出的文本。它在你的设备上运行，输入从最小到最大。
test-format-rooks = 输入是 N 和 K，然后是每个车的行号和列号。输出是再放的车的数量，然后按行从上到下给出最靠前的摆法中各个车的行号和列号。N 不超过 100,000。
test-format-rook-or-bishop = 输入是 N、R 和 C。输出是 Rook（车）、Bishop（象）或 Both（一样多），加逗号和格子数，例如“Rook, 4”。N 不超过 10⁹。
test-format-pook = 输入是 T，然后是 T 个边长。每个边长输出一个数。T 不超过 100,000，N 不超过 10⁹。
test-code = 你的代码
test-run = 运行测试
test-restart = 重新开始
test-restarted = 你的代码已换成初始模板。
test-running = 已通过的测试：{ $count }
test-shrinking = 有一组测试未通过，正在寻找更小的。
test-stopped = 已停止。
test-on-board = 这是找到的最小的出错输入，上方的棋盘显示的就是它。
test-got = 你的输出
test-error = 错误信息
test-unreadable = 你的代码无法启动。{ $detail }
test-no-solve = 你的代码中没有名为 solve 的函数。
test-forbidden = 本页面的安全策略不允许运行你的代码。请使用下面的命令，或打开下载到本地的副本。
test-elsewhere = 若使用其他语言，请安装 nonattack，并把运行你的程序的命令写在两个短横线之后：
test-copy = 复制命令
test-copied = 已复制命令。
test-not-copied = 浏览器不允许复制。命令已在上方选中。
test-guide = 如何找出错误（英文）

## Worksheets

worksheets-title = 练习卷：nonattack
kind = 题型
boards = 题数
make-sheet = 生成新的练习卷
print = 打印
sheet-link-note = 本页的链接可以再次打开同一份练习卷及其答案。答案只有展开时才会打印。
pupil = 姓名 ______________________
the-key = 答案
key-brief = 只要答案，不要理由
key-title = 答案：{ $title }
key-notation = 格子写作 (行, 列)。
sheet-about = { $side } × { $side }，{ level-name }。卷号 { $mark }。
sheet-foot = 卷号 { $mark }，{ level-name }
sheet-most = 能放多少个{ $piece }？
sheet-fewest = 最少几个国王能覆盖棋盘？
sheet-queens = 补全皇后
sheet-crowns = 每个区域一顶王冠
task-walls = 画出尽可能多的{ $piece }，使它们互不攻击。墙上不能放{ $piece }，墙还会挡住攻击。然后说明为什么不能再多。
task-holes = 画出尽可能多的{ $piece }，使它们互不攻击。虚线格是洞，上面不能放棋子。然后说明为什么不能再多。
task-cover = 画出尽可能少的国王，使每个格子上或它的旁边（斜角相邻也算）都有国王。虚线格是洞，不能放国王，也不需要覆盖。然后说明为什么不能再少。
task-queens = 添加皇后，直到每行都有一个，且任意两个都不在同一行、同一列或同一斜线上。每题只有一个解。
task-crowns = 放置王冠，使每行、每列和每个区域都恰好有一顶。任意两顶都不能相邻，斜角相邻也不行。每题只有一个解。
pack-blank = 最多 ________ 个
cover-blank = 最少 ________ 个
key-answer = { pieces }。
key-by-steps = 每个数字表示该棋子是在第几步放下的。
making-boards = 正在出题：{ $done } / { $count }。
making-key = 正在计算答案：{ $done } / { $count }。
few-boards = 这个大小只能生成 { $count } 道不同的题。
easier-boards = 没有找到这个大小的{ $wanted }题，所以这些题的难度是{ level-name }。
sheet-failed = 无法生成练习卷。{ $cause }
several-solutions = 有一道题的解不止一个。
sheet-version = 它不是第 1 版或第 { $known } 版。
sheet-no-such =
    { $part ->
        [kind] 没有 { $text } 这种题型。
        [level] 没有 { $text } 这种难度。
       *[size] 没有 { $text } 这种大小。
    }
sheet-too-long = 题数超过了 { $limit }。
sheet-board-damaged = 第 { $number } 题已损坏或不完整。

## The solver: faults in a call

solver-no-task = 没有编号为 { $task } 的任务。
solver-bad-input = 任务现在不能接受编号为 { $input } 的输入。
solver-bad-option = 编号为 { $option } 的选项现在不能取这个值。
solver-no-surface = 没有编号为 { $surface } 的曲面。
solver-no-goal = 没有编号为 { $number } 的目标。
solver-no-type = 没有编号为 { $type } 的棋子。
solver-no-part = { $parts } 份中没有第 { $part } 份。
solver-no-region = 格子 { $square } 不能有编号为 { $region } 的区域。
solver-no-clues = 没有这种线索或这种难度。
solver-bad-set = 要添加的组合中，棋子或个数无效。
solver-maximum-not-free = 给出的最优解包含 { $square }，但它不是可用格。
solver-solution-not-free = 解中包含 { $square }，但它不是可用格。
solver-empty-solution = 解中没有棋子。

## The solver: faults in a problem

solver-no-piece = 问题没有指定棋子：请给出一种，如 "queen"。
solver-no-board = 大小至少是 1×1。
solver-bad-side = 大小 { $side } 不在 1 到 { $limit } 之间。
solver-off-board =
    { $thing ->
        [piece] { $square } 处的棋子不在 { size } 的棋盘上。
        [hole] { $square } 处的洞不在 { size } 的棋盘上。
        [wall] { $square } 处的墙不在 { size } 的棋盘上。
        [attacker] { $square } 处的进攻棋子不在 { size } 的棋盘上。
       *[solution-s-piece] 解中位于 { $square } 的棋子不在 { size } 的棋盘上。
    }
solver-region-off-board = 区域中的格子 { $square } 不在 { size } 的棋盘上。
solver-two-regions = 格子 { $square } 属于两个区域。
solver-untyped = { $square } 上的棋子没有类型。
solver-occupied =
    { $thing ->
        [piece] 棋子不能放在 { $square }：那里已经有棋子了。
        [hole] 棋子不能放在 { $square }：那里已经有洞了。
       *[wall] 棋子不能放在 { $square }：那里已经有墙了。
    }
solver-closed =
    { $thing ->
        [hole] 棋子不能放在 { $square }：那里是洞。
       *[wall] 棋子不能放在 { $square }：那里是墙。
    }
solver-given-attacks = { $attacker } 上已有的棋子攻击 { $target } 上的棋子。
solver-given-share = { $attacker } 和 { $target } 上已有的棋子同在一个区域。
solver-oblong-regions = 区域题需要正方形的棋盘，而不是 { size }。

## The solver: faults in Betza notation

solver-unknown-piece = 未知的棋子 { $name }：请给出英文名称（如 "queen"）或 Betza 记法（如 "RN"）。
solver-bad-leap = 在棋子 { $name } 中，跳跃必须是两个不全为 0 的整数，如 (1,4)。
solver-bad-directions = 在棋子 { $name } 中，该基本走法不支持方向 { $directions }。
solver-bad-modifier =
    { $kind ->
        [a-hopper] 在棋子 { $name } 中，不支持 { $letter }（隔子跳）。
        [a-lame-leaper] 在棋子 { $name } 中，不支持 { $letter }（会被蹩腿的跳）。
       *[an-xbetza-modifier] 在棋子 { $name } 中，不支持 { $letter }（XBetza 修饰符）。
    }
solver-bad-atom = 在棋子 { $name } 中，不支持基本走法 { $letter }。
solver-disputed-atom = 在棋子 { $name } 中，不支持基本走法 { $letter }，因为各种记法对它的定义不一：骆驼请写 C，斑马请写 Z。

## The solver: limits

solver-no-memory = 求解器内存不足。
solver-past-memory = 所需内存超过了 1 GiB 的上限。
solver-past-side = 大小超过了每边 { $limit } 的上限。
solver-past-visiting = 这需要逐格处理的算法，而 { size } 超过了它 { $limit } 个格子的上限。
solver-past-surface =
    { $surface ->
        [cylinder] { size } 的柱面超过了 { $limit } 个格子的上限。
       *[torus] { size } 的环面超过了 { $limit } 个格子的上限。
    }
solver-past-types = 棋子的种类超过了 { $limit } 种的上限。
solver-past-kinds = 要添加的组合超过了 { $limit } 种棋子的上限。
solver-past-name = 棋子 { $name } 超过了 { $limit } 个字符的上限。
solver-past-moves = 棋子 { $name } 的走法超过了 { $limit } 种的上限。
solver-past-directions = 棋子 { $name } 在一个基本走法上的方向超过了 { $limit } 个的上限。
solver-past-leap = 棋子 { $name } 的跳跃超过了 { $limit } 格的上限。
solver-past-overlaps = 棋子各条攻击线的重叠方式超过了 { $limit } 种的上限。
solver-past-stride = 同一方向上各攻击线的公共步长超过了 { $limit } 的上限。
solver-past-stride-ratio = 同一方向上各攻击线的步长相差超过了 { $limit } 倍的上限。
solver-past-number = 答案 { $count } 超过了数值类型的上限 2^53。
solver-past-attacks = 这个棋盘上所有格子的攻击总数超过了 { $limit } 的上限。
solver-past-value = { $square } 的分值的绝对值超过了 { $limit } 的上限。
solver-past-factors = 为 { $count } 个棋子计数，超过了 { $limit } 个的上限。
solver-past-component = 这只能靠搜索来计数，而 { $count } 个相连的格子超过了它 { $limit } 个的上限。
solver-past-mixed = 这只能靠搜索来计数，而 { $count } 个格子超过了它 { $limit } 个的上限。
solver-past-puzzle = { size } 的题目超过了 { $limit } 个格子的上限。
solver-unproved = 在求解器的限度内未能证明最多能放几个。
solver-no-argument = 在 { $steps } 步和 { $limit } 个格子的限度内没有找到论证。
solver-no-cover-in-time = 在时间限制内没有找到覆盖，也可能根本不存在。
solver-no-room-in-time = 在时间限制内没有找到添加 { $count } 个棋子的方法，也可能根本不存在。
solver-no-puzzle-found = 尝试了 { $tries } 次，没有找到这样的题目。

## The solver: what cannot be done, or is not supported

solver-uncoverable =
    { $way ->
        [stand-on-or-attack] 无法覆盖，因为没有棋子能占据或攻击 { $square }。
       *[attack] 无法覆盖，因为没有棋子能攻击 { $square }。
    }
solver-no-room = 没有足够的格子添加 { $count } 个棋子。
solver-no-room-at-peace = 无法在没有冲突的情况下添加 { $count } 个棋子。
solver-score-needs-number = 按被攻击或未被攻击的格子计分时，需要给出要添加的棋子个数。
solver-regions-need-peace = 允许棋子互相攻击时，不支持区域。
solver-score-of-cover = 目标是覆盖时，不支持最高得分。
solver-no-peaceful-cover = 不存在棋子互不攻击的覆盖。
solver-no-puzzle = 不存在这样的题目，因为 { size } 上放不下 { $count } 个这种棋子。请试试更大的棋盘。
solver-unsupported = 这种棋盘不支持这个问题。
solver-cover-of-regions = 不支持覆盖带区域的棋盘。
solver-not-for-cover = 这项功能针对的是最多能放几个，不支持覆盖问题。
solver-mixed-cover = 不支持用混合棋子覆盖。
solver-cut-ray = 在 { $square } 添加棋子会挡住 { $attacker } 上已有棋子的攻击线，却不能接续它。不支持这种情况。
solver-distinct-parts = 对称去重的计数不能拆成几份进行。
solver-no-construction = 这种棋子没有已知的构造方法。
solver-rooks-only =
    { $method ->
        [scan] 算法 "scan" 只适用于全是车、且没有洞、墙或区域的棋盘：请使用 "backtracking"。
       *[pairing] 算法 "pairing" 只适用于全是车、且没有洞、墙或区域的棋盘：请使用 "backtracking"。
    }
solver-backtracking-only = 只有算法 "backtracking" 接受 add 或 all。
solver-steps-need-number = 回溯法只寻找确定数量的棋子，所以 add 必须是数字。
solver-not-a-matching = 算法 "matching" 适用于沿两个方向走的棋子（如车），或冲突可用两种颜色分开的棋子（如马）：请使用 "backtracking"。

## The solver: proofs by formula

solver-free-lines =
    { $line ->
        [row] 每个空闲的行最多放一个棋子，合计最多 { $count } 个。
       *[column] 每个空闲的列最多放一个棋子，合计最多 { $count } 个。
    }
solver-each-row = 共 { $count } 行，每行最多放一个棋子。
solver-each-column = 共 { $count } 列，每列最多放一个棋子。
solver-two-by-two = 任意两个格子都同行、同列或斜角相邻。
solver-three-by-three = 三个棋子要占满所有行和列。相邻两行的棋子必须相差两列，于是第一个和第三个就落在同一列。
solver-blocks = 棋盘可分成 { $count } 个不超过 2×2 的方块，每块最多放一个棋子。
solver-pairs = 棋盘可分成 { $pairs } 对相隔一跳的格子和 { $singles } 个单独的格子，每一对或每个单独的格子最多放一个棋子。
solver-diagonals = 两个方向共 { $count } 条斜线覆盖了整个棋盘，每条最多放一个棋子。
solver-monsky = 斜线首尾相接时，若边长 n 是 3 或 4 的倍数，则最多放 n − 2 个皇后（Monsky，1989），即 { $count } 个。
solver-polya = 斜线首尾相接时，若边长 n 是偶数，则放不下 n 个皇后（Pólya，1918），所以最多 { $count } 个。
solver-neighbouring-lines =
    { $lines ->
        [rows] 任意相邻两行最多放 { $each } 个国王。把全部 { $pairs } 对的上限相加得 { $sum }，其中每个国王都算了两次，所以最多放 { $count } 个。
       *[columns] 任意相邻两列最多放 { $each } 个国王。把全部 { $pairs } 对的上限相加得 { $sum }，其中每个国王都算了两次，所以最多放 { $count } 个。
    }
solver-rings =
    { $lines ->
        [rows] 棋盘可分成 { $count } 个环，每个环不超过两行，各自最多放 { $each } 个棋子。
       *[columns] 棋盘可分成 { $count } 个环，每个环不超过两列，各自最多放 { $each } 个棋子。
    }
solver-every-third = 每三行取一行，行内每三格取一格，共 { squares }；没有国王能同时覆盖其中两个。
solver-rook-cover = 少于 { $count } 个车时，总有一行和一列没有车，它们相交的格子就不会被覆盖。
solver-bishop-cover = 沿斜线方向看，每种颜色都有一块格子，象在其中像车一样走，所以这一块中沿某个方向的每条线都需要一个象。两块共需 { $count } 个（Yaglom 与 Yaglom，1954）。

## The solver: steps

solver-scan-start = 依次查看每个格子，只要它所在的行和列都空闲，就放一个车。
solver-scan-row =
    { $rooks ->
        [no-rook] 检查{ $row }的每个格子：没有车。
       *[a-rook] 检查{ $row }的每个格子：有一个车。
    }
solver-scan-column =
    { $rooks ->
        [no-rook] 检查{ $column }的每个格子：没有车。
       *[a-rook] 检查{ $column }的每个格子：有一个车。
    }
solver-scan-row-taken = 跳过 { $square }：{ $row }已有车。
solver-scan-column-taken = 跳过 { $square }：{ $column }已有车。
solver-scan-place = { $row }和{ $column }都空闲：放一个车。
solver-scan-done = 扫描添加了 { $count } 个车，查看了 { $looks } 个格子。检查它们的行和列共用了 { $checks } 次。
solver-pairing-start = 棋盘有 { $rows } 个空闲行和 { $columns } 个空闲列。按顺序把它们配对。
solver-pairing-given = 标记 { $square } 上的车所在的行和列。
solver-pairing-row-taken = { $row }已有车：移到下一行。
solver-pairing-column-taken = { $column }已有车：移到下一列。
solver-pairing-place = 把空闲的{ $row }与空闲的{ $column }配对。
solver-pairing-done = 配对添加了 { $count } 个车，查看了 { $looks } 个格子，而扫描要查看 { $area } 个。
solver-backtracking-start = 目标是放 { $count } 个棋子：按顺序尝试可用格，其余棋子放不下时就收回一个。
solver-backtracking-start-all = 找出放 { $count } 个棋子的所有方法：按顺序尝试可用格，某个棋子之后没有可试的了就收回它。
solver-backtracking-call = 为剩下的 { $count } 个棋子找位置。
solver-backtracking-row-call = 在{ $row }找一个格子。
solver-backtracking-last-call = 棋子已全部放完。
solver-backtracking-found = 这是一个解。
solver-backtracking-found-nth = 这是第 { $index } 个解。
solver-backtracking-fail = 这次调用已没有可试的，于是返回。
solver-backtracking-more = 收回 { $square }，继续找其他的解。
solver-backtracking-place = { $square } 可用：放第 { $index } 个棋子（共 { $count } 个）。
solver-backtracking-skip = 跳过 { $square }：它与 { $other } 冲突。
solver-backtracking-row-spent = { $row }已没有格子可试，这样放不下 { $count } 个：收回 { $square }。
solver-backtracking-spent = 剩下的格子不够放到 { $count } 个：收回 { $square }。
solver-backtracking-done = 回溯法放了 { $count } 个棋子，查看了 { $looks } 个格子。
solver-backtracking-done-all = 回溯法找到了 { $count } 个解，查看了 { $looks } 个格子。
solver-backtracking-none = 无法添加 { $count } 个棋子。回溯法查看了 { $looks } 个格子。
solver-matching-rows-start = 依次给每一行放一个车。如果别的车挡路，就试着让那个车沿它自己的行移动。
solver-matching-lines-start = 依次给一个方向上的每条线放一个棋子。如果别的棋子挡路，就试着让它沿自己的线移动。
solver-matching-pairs-start = 互相冲突的两个格子最多放一个棋子。把这样的格子尽量多地配成对。
solver-matching-row = 在{ $row }找一个格子。
solver-matching-line = 在从 { $square } 开始的线上找一个格子。
solver-matching-square = 为 { $square } 找一个搭档。
solver-matching-free = 尝试 { $square }：没有棋子挡路。
solver-matching-blocked = 尝试 { $square }：{ $other } 上的棋子挡路。它能移动吗？
solver-matching-single = 尝试 { $square }：它没有搭档。
solver-matching-paired = 尝试 { $square }：它的搭档是 { $other }。那个格子能换搭档吗？
solver-matching-stays = { $square } 上的棋子没有别的格子可试。
solver-matching-keeps-partner = { $square } 没有别的搭档可试。
solver-matching-spent = 已没有格子可试。
solver-matching-row-empty = 没有路径能在{ $row }腾出位置，所以它保持空着。
solver-matching-line-empty = 没有路径能在从 { $square } 开始的线上腾出位置，所以它保持空着。
solver-matching-stays-single = 没有路径能为 { $square } 腾出搭档，所以它保持单独。
solver-matching-path = 这是一条增广路：沿它移动 { $count } 个棋子，就能多放一个。
solver-matching-pairs-path = 这是一条增广路：每隔一段是一对，两端都没有搭档。
solver-matching-lift = 拿起 { $square } 上的棋子。
solver-matching-drop = 把它放到 { $square }。
solver-matching-place = { $square } 可用：放第 { $index } 个棋子。
solver-matching-pair = 把 { $square } 与 { $other } 配成一对。
solver-matching-flip = 翻转这条路：其余各段成为新的配对。现在共有 { $count } 对。
solver-matching-take-single = 在单独的格子 { $square } 上放一个棋子。
solver-matching-take-paired = 把这一对格子唯一的棋子放在 { $square }。
solver-matching-done = 匹配算法放了 { $count } 个棋子。不能更多了：同样多的线就盖住了所有可用格，而每条线最多放一个棋子。
solver-matching-pairs-done = 匹配算法放了 { $count } 个棋子。不能更多了：每一对（共 { $pairs } 对）和每个单独的格子（共 { $singles } 个）最多放一个。
