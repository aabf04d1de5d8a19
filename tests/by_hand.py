"""The main result in plain pandas, with none of the product's code."""


def contrast_by_hand(takers, profiles, guesses):
    def cell(frame):
        return frame["gender"] + frame["education"] + (frame["age"].clip(20, 70) // 10).astype(str)

    q = cell(takers).groupby(takers["gender"]).value_counts(normalize=True).droplevel(0)
    m = cell(profiles).value_counts()
    w, by = cell(guesses).map(q / m), [guesses["condition"], guesses["gender"]]
    means = ((w * guesses["guess"]).groupby(by).sum() / w.groupby(by).sum()).unstack()
    gaps = means["female"] - means["male"]
    return gaps[["0+", "1+", "2+"]].mean() - gaps[["0-", "1-", "2-"]].mean()
