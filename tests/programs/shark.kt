// Right. Searches wave by wave.
package study

fun main() {
    val n = readLine()!!.trim().toInt()
    val sea = (1..n).flatMap { readLine()!!.trim().split(" ").map(String::toInt) }.toMutableList()
    var wave = listOf(sea.indexOf(9))
    var seen = wave.toMutableSet()
    sea[wave[0]] = 0
    var size = 2; var eaten = 0; var seconds = 0; var distance = 0
    while (wave.isNotEmpty()) {
        wave = wave
            .flatMap { listOf(it - n, it + n, if (it % n > 0) it - 1 else -1, if ((it + 1) % n > 0) it + 1 else -1) }
            .filter { it in sea.indices && sea[it] <= size && seen.add(it) }
        distance++
        val meal = wave.sorted().firstOrNull { sea[it] in 1 until size } ?: continue
        sea[meal] = 0
        seconds += distance
        if (++eaten == size) { size++; eaten = 0 }
        wave = listOf(meal); seen = mutableSetOf(meal); distance = 0
    }
    println(seconds)
}
