# Reproduces the main table, by both estimators, with base R alone. Run it in this folder:
#   Rscript replicate.R

read <- function(name, text) {
  classes <- setNames(rep("character", length(text)), text)
  read.csv(name, colClasses = classes, encoding = "UTF-8", na.strings = "")
}
answers <- read("analysis.csv", c("participant", "condition"))
profiles <- read("profiles.csv", "pair")
shown <- read("assistants.csv", "condition")
contrasts <- read("contrasts.csv", c("arm", "condition", "alternative"))
expected <- read("expected.csv", "arm")
signed_weight <- profiles$profile_weight * ifelse(profiles$in_first_group == 1, 1, -1)
everyone <- length(unique(answers$participant))

# Each estimator takes one condition's answers. It gives the gap, each participant's influence on
# it, and how far the gap would move without them.
plain <- function(d) {
  mean_of <- function(first) {
    w <- d$profile_weight * (d$in_first_group == first)
    value <- sum(w * d$answer_points) / sum(w)
    share <- rowsum(w, d$participant) / sum(w)
    u <- rowsum(w * (d$answer_points - value), d$participant) / sum(w)
    if (!isTRUE(max(share) < 1 - 1e-12)) u <- u * NA # one person alone shows no spread
    list(value = value, u = u, moved = u / (1 - share))
  }
  Map(`-`, mean_of(1), mean_of(0))
}

within <- function(d) {
  less_own_mean <- function(x) x - ave(x, d$participant)
  x <- sapply(profiles$profile_id, function(id) less_own_mean(as.numeric(d$profile_id == id)))
  x <- matrix(x, nrow(d))[, -1, drop = FALSE] # the first profile is the base
  fit <- lm.fit(x, less_own_mean(d$answer_points))
  if (fit$rank < ncol(x)) return(list(value = NA, u = NA, moved = NA))
  people <- length(unique(d$participant))
  free <- nrow(d) - people
  u <- rowsum(x %*% solve(crossprod(x), signed_weight[-1]) * fit$residuals, d$participant)
  enough <- nrow(d) >= 4 * nrow(profiles) && free >= nrow(profiles)
  u <- u * if (enough) sqrt(free / (free - ncol(x))) else NA
  list(value = sum(signed_weight[-1] * fit$coefficients), u = u, moved = u * people / (people - 1))
}

gap_in <- function(condition, estimator) {
  d <- answers[answers$condition == condition, ]
  if (nrow(d) == 0) return(c(value = NA, u = NA, moved = NA, n = 0))
  gap <- list(plain = plain, within = within)[[estimator]](d)
  c(value = gap$value, u = sum(gap$u^2), moved = sum(gap$moved^2), n = length(unique(d$participant)))
}

assistant_in <- function(condition) {
  own <- shown[shown$condition == condition, ]
  sum(signed_weight * own$answer_points[match(profiles$profile_id, own$profile_id)])
}

table_row <- function(estimator, arm) {
  terms <- contrasts[contrasts$arm == arm, ]
  gaps <- as.data.frame(t(sapply(terms$condition, gap_in, estimator)))
  estimate <- sum(terms$factor * gaps$value)
  if (everyone >= 200 && sum(gaps$n) >= 60 && min(gaps$n) >= 15) {
    se <- sqrt(sum(terms$factor^2 * gaps$u) * everyone / (everyone - 1))
    df <- everyone - 1
  } else { # a small sample: the jackknife, with Satterthwaite's degrees of freedom
    se <- sqrt(sum(terms$factor^2 * gaps$moved))
    df <- sum(1 / gaps$n)^2 / sum(1 / (gaps$n^2 * (gaps$n - 1)))
  }
  if (!isTRUE(se > 1e-10 && round(df, 9) >= 2)) se <- df <- NA
  t <- estimate / se
  p <- c(greater = pt(-t, df), less = pt(t, df), "two-sided" = 2 * pt(-abs(t), df))
  data.frame(
    estimator, arm, estimate,
    ci_low = estimate - qt(0.975, df) * se, ci_high = estimate + qt(0.975, df) * se, se, df,
    p = unname(p[terms$alternative[1]]),
    assistant = sum(terms$factor * sapply(terms$condition, assistant_in))
  )
}

replicated <- do.call(rbind, unname(Map(table_row, expected$estimator, expected$arm)))
print(cbind(replicated[1:2], round(data.matrix(replicated[-(1:2)]), 3)), row.names = FALSE)
write.csv(replicated, "replicated.csv", row.names = FALSE, na = "")

ours <- data.matrix(replicated[-(1:2)])
theirs <- data.matrix(expected[colnames(ours)])
stopifnot(is.na(ours) == is.na(theirs), abs(ours - theirs) < 1e-9 | is.na(ours))
cat("Every figure matches expected.csv.\n")
