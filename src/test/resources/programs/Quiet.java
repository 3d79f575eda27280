class Quiet {
    public static void main(String[] args) {}
}
