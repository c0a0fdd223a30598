//! Replaces the Chinese words of constraints by English ones, so that one grammar reads both.
//! The words keep their order, which that grammar mostly ignores.

use super::markup;

/// Each English text, and the words that it stands for.
#[rustfmt::skip]
const GLOSSES: &[(&str, &str)] = &[
    ("", "题目数据 题目 测试用例 数据保证 保证 输入 给定 给出 生成 满足 的 了 个 都 均 也 已 已经 会 将 一个 组成 构成 内 之内 以内 之间 按 按照 以 进行 次 \
        一棵 一颗 该 这 其 方法 函数 操作 对 原来 可以"),
    ("is", "是 为 等于 就是 只能是 只会是 只可能是 要么是"),
    ("or", "或 或者 或是 或为"),
    ("and", "和 与 及 以及 且 并且 并"),
    ("in", "在 中 位于 处于 里 上 属于"),
    ("between", "介于"),
    ("to", "到 至 ~"),
    ("from", "从"),
    ("all", "所有 全部 两个 两棵"),
    ("each", "每个 每一个 每 各 各个 每棵 分别"),
    ("only", "仅 只"),
    ("consists of", "由 包含 含有 含 包括 只有 仅有"),
    ("range", "范围 区间 取值范围"),
    ("at most", "最多 至多 不超过 不会超过 不大于 小于等于 小于或等于"),
    ("at least", "至少 至少有 最少 不少于 不小于 大于等于 大于或等于"),
    ("less than", "小于"),
    ("greater than", "大于"),
    ("count", "数目 数量 个数 总数"),
    ("nodes count", "节点数 结点数 节点数目 结点数目 节点数量 结点数量"),
    ("nodes", "节点 结点"),
    ("length", "长度 大小"),
    ("sum", "总和 之和 的和 总"),
    ("total", "总计 总共 一共 共"),
    ("calls", "调用 调用次数 被调用 执行 总调用次数"),
    ("values", "值 元素 整数 数值 数"),
    ("pairs", "数对 点 坐标 课程对"),
    ("edges", "边"),
    ("tree", "树 二叉树"),
    ("bst", "二叉搜索树"),
    ("valid", "有效 合法"),
    ("represents", "表示 形成"),
    ("list", "链表 列表"),
    ("array", "数组"),
    ("matrix", "矩阵 网格"),
    ("strings", "字符串 单词"),
    ("characters", "字符"),
    ("letters", "字母"),
    ("english", "英文 英语"),
    ("lowercase", "小写"),
    ("uppercase", "大写"),
    ("lowercase uppercase", "大小写"),
    ("digits", "数字 数位"),
    ("spaces", "空格"),
    ("symbols", "符号"),
    ("parentheses", "括号"),
    ("printable", "可打印"),
    ("distinct", "互不相同 各不相同 互不相等 不同 不相同 唯一 独一无二 不重复 无重复 没有重复 不含重复 不存在重复 不包含重复 互异"),
    ("sorted", "排序 排列 有序 升序 递增 非递减 非降序 非严格递增 从小到大"),
    ("descending", "降序 递减 非递增 从大到小"),
    ("strictly", "严格"),
    ("order", "顺序"),
    ("rotated", "旋转"),
    ("permutation", "一个排列 的排列"),
    ("even", "偶数"),
    ("odd", "奇数"),
    ("positive", "正整数"),
    ("nonnegative", "非负整数"),
    ("same length", "长度相同 长度相等"),
    ("no leading zeros", "不含前导零 不包含前导零 没有前导零 不含任何前导零 不包含任何前导零"),
];

/// A word that is not known stays, and keeps the sentence from being read.
pub fn glossed(sentence: &str) -> String {
    if sentence.is_ascii() {
        return sentence.to_owned();
    }
    // 不是 means "either" only before 就是.
    let sentence = regex!("不是(.+)就是").replace(sentence, "是$1或");
    let sentence = sentence.replace("不是", " not ").replace(", 要么", " 或");
    let (mut english, mut rest) = (String::new(), sentence.as_str());
    while let Some(first) = rest.chars().next() {
        let words = GLOSSES
            .iter()
            .flat_map(|(gloss, words)| words.split(' ').map(move |word| (word, gloss)));
        let longest =
            words.filter(|(word, _)| rest.starts_with(word)).max_by_key(|(word, _)| word.len());
        match longest
            .filter(|_| !english.ends_with('\'') || !rest[first.len_utf8()..].starts_with('\''))
        {
            Some((word, gloss)) => {
                english += &format!(" {gloss} ");
                rest = &rest[word.len()..];
            }
            None => {
                english.push(first);
                rest = &rest[first.len_utf8()..];
            }
        }
    }
    markup::single_spaced(&english)
}
